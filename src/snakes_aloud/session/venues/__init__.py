"""Where games take place: on this computer, on this server, or on a server elsewhere."""
