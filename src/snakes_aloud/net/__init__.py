"""Online play: the SSH server and client, and the web page."""
