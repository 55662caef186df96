"""Sid's War of the Ring, a campaign for Hordes of the Things."""
