"""Applies the user's own replacements to a batch."""
