"""The start screen and the table."""
