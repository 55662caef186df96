"""Carcassonne with The Two Towers: a score pad that remembers each player's map."""
