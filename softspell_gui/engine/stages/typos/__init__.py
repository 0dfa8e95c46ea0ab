"""Typos and misplaced spaces."""
