"""The One Ring's files: what a Loremaster imports, and the personal library."""
