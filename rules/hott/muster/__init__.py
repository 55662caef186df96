"""Reinforcements and PIPs, and the lists and chart that they are read from."""
