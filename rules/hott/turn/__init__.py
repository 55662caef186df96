"""The player turn, and what is due in it."""
