"""What the table is asked, offered and shown."""
