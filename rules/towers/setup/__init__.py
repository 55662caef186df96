"""Seating the players, and choosing the modules."""
