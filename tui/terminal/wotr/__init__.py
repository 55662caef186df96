"""The War of the Ring screen."""
