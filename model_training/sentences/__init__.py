"""Trains the sentence network on a frozen word network."""
