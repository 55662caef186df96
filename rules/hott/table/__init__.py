"""What the players are shown, asked and offered."""
