"""Everything that the app knows of a game. Field names are the keys of the save."""
