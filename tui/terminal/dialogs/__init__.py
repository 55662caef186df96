"""Pickers, forms and pages that open over a screen."""
