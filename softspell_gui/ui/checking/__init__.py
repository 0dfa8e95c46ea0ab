"""The way from an edit to findings: the worker thread and what is sent to it."""
