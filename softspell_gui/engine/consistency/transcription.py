"""Tells two spellings of one foreign word: ترامب and ترمب, الكونغرس and الكونجرس.

Writers differ in which vowels they spell out, and in the letter for a sound that Arabic lacks. In an Arabic
word the same differences make another word, as كتب and كاتب, so this is never asked of one.
"""

from functools import lru_cache

FOREIGN = "~"

_LONG_VOWELS = "اوي"
_SAME_SOUND = str.maketrans("غكقطث", "جججتت")
_WITHOUT_VOWELS = str.maketrans("", "", _LONG_VOWELS)
# Shorter names that differ by more than one vowel, or by ج and غ, are too often two names.
_LONG_WORD = 6


def foreign_key(stem: str) -> str:
    """Return what every transcription of a stem has in common."""
    return FOREIGN + (stem[0] + stem[1:].translate(_WITHOUT_VOWELS)).translate(_SAME_SOUND)


@lru_cache(maxsize=1 << 12)
def are_transcriptions(first: str, second: str) -> bool:
    """Tell whether two stems with the same key are near enough to be one word."""
    from rapidfuzz.distance import Levenshtein

    cost = 0
    for edit in Levenshtein.editops(first, second):
        if edit.tag == "replace":
            letters = {first[edit.src_pos], second[edit.dest_pos]}
            if letters.intersection(_LONG_VOWELS):
                return False
            cost += 0 if letters == {"ج", "غ"} else 2
        elif edit.src_pos >= len(first) - (edit.tag == "delete"):
            return False  # ألبرت and ألبرتو
        else:
            cost += 1
    return cost <= (3 if min(len(first), len(second)) >= _LONG_WORD else 1)
