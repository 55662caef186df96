"""What Sid's War of the Ring reads from files, and its save formats."""
