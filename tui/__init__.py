"""The shell commands and the app. Internal: programs use the `redbook` command, or `redbook.saves`."""
