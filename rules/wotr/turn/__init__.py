"""The turn, politics, settlements and victory."""
