"""Exact odds, and the advice that follows from them."""
