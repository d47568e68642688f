"""Choosing a piece, exact values and odds."""
