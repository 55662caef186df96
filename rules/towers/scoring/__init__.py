"""The pad, what each feature is worth, and the final count."""
