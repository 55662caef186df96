"""War of the Ring's saves."""
