"""Open documents and their files: tabs, saving, recovery and printing."""
