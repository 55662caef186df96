"""The combat helper."""
