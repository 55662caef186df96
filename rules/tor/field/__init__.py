"""What follows from where everyone stands. Nothing here is a command."""
