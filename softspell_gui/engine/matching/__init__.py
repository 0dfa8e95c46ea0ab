"""Patterns over words, lemmas and gaps, for the catalogue of usage and the user's house style."""
