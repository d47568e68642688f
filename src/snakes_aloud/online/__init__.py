"""Online tables without a network: the lobby, its rooms, codes and matching."""
