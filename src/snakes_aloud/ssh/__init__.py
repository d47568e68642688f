"""The SSH door, and the client behind `snakes join`."""
