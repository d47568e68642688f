"""Snakes and Ladders played by ear."""
