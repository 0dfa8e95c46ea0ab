"""The Language Server Protocol, for code editors."""
