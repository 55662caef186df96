"""What every game draws with."""
