"""Everything that the app knows of a game, and how commands name its players."""
