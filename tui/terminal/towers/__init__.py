"""The score pad of Carcassonne with The Two Towers."""
