"""The One Ring, Second Edition, with objective-based combat."""
