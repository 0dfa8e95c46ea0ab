"""Adds vowel marks to text, and takes them out."""

from enum import StrEnum


class Vowels(StrEnum):
    """Which marks a text is to have."""

    ALL = "all"
    NO_ENDINGS = "no-endings"
    NEEDED = "needed"
    NONE = "none"
