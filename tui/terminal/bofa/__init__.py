"""The Battle of Five Armies on screen."""
