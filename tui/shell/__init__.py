"""The commands that draw no screen."""
