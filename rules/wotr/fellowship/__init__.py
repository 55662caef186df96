"""The Fellowship, its Companions and the Hunt."""
