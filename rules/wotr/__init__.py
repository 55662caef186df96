"""War of the Ring, Second Edition."""
