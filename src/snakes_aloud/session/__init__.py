"""One person at the game: commands, keys, history, preferences and the tutorial."""
