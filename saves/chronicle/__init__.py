"""The story of a game, made from its events: turn by turn, with charts and each side's luck."""
