"""The Two Towers' saves."""
