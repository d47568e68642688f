"""Keys, the line being typed and the display, shared by the console and SSH."""
