"""Measures a model folder against known corrections."""
