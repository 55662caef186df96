"""Playing an Event card: its steps, each carried out by the same rules as a die's deed."""
