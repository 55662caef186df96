"""What comes in the box: the sides, the characters, the cards and the settlements."""
