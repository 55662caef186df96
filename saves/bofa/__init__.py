"""The Battle of Five Armies' saves."""
