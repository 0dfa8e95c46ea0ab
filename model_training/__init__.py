"""Trains the models that Softspell loads."""
