"""Softspell inside other programs, through the two protocols that they already speak."""
