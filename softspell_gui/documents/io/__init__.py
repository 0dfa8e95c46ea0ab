"""Bytes to text and back: encodings, size limits and safe saving."""
