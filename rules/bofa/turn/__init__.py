"""The turn, the characters, the settlements, victory, and the figures from the players' own copy."""
