"""Formats that keep their text as XML in a zip archive."""
