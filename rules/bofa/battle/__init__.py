"""Battles, their odds, and the moves that follow them."""
