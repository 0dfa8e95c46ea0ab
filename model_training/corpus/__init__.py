"""Reads a corpus, cleans it and counts it."""
