"""Trains the grammar network on top of a finished word network."""
