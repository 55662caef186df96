"""The One Ring screen."""
