"""Trains the vowel network."""
