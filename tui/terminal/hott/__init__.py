"""The table of Sid's War of the Ring."""
