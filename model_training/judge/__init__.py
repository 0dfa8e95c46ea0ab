"""Trains the judge from labels on real text, and measures it."""
