"""Trains the word network and the stages that build on it."""
