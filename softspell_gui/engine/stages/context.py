"""What the rules ask about a word's surroundings."""

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTION, CONJUNCTIONS
from softspell_gui.engine.arabic.hamza import may_be_imperative
from softspell_gui.engine.arabic.morphology import VERB, Parse, possible_parses
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.graph.word_graph import arc_counts
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.slots import skeleton_keys

# A word below this level of the graph, seen some 15 times, may well be a foreign name.
_NAME_LEVEL = 40
# "I", and the particles that take a present tense.
_BEFORE_NO_COMMAND = lazy_pattern(f"{CONJUNCTION}?(?:[أا]نا|[لب]?[أإا]نن?ي|لكنن?ي|كنت|لست|لا|لن|لم|سوف|ل?كي)")


def is_word(batch: Batch, token: int) -> bool:
    return batch.words[token].isalpha()


def without_conjunction(word: str) -> str:
    return word[1:] if word.startswith(CONJUNCTIONS) and len(word) > 2 else word


def among_common_words(batch: Batch, token: int) -> bool:
    """Beside a rare word that nothing corrects, a word is likelier to be part of a name."""
    neighbours = (
        each for each in (token - 1, token + 1) if is_word(batch, each) and each not in batch.proposed
    )
    return all(batch.levels[each] >= _NAME_LEVEL for each in neighbours)


def is_definite(word: str) -> bool:
    return word.startswith("ال")


def is_verb(batch: Batch, token: int, kinds: int = VERB) -> bool:
    """Tell whether a word can be a verb. Many can be a noun too."""
    return any(parse.kinds & kinds for parse in parses_of(batch, token))


def opens_clause(batch: Batch, token: int) -> bool:
    return not is_word(batch, token - 1) or batch.words[token].startswith(CONJUNCTIONS)


def words_before(batch: Batch, token: int, most: int) -> list[str]:
    """Return the tokens before this one, as corrected, as far back as its paragraph goes."""
    return list(map(batch.corrected, range(max(paragraph_of(batch, token).start, token - most), token)))


def proposed_tokens(batch: Batch) -> Flags:
    """Flag the tokens at which an earlier stage has a proposal."""
    flags = np.zeros(len(batch.tokens), dtype=bool)
    flags[list(batch.proposed)] = True
    return flags


def paragraph_of(batch: Batch, token: int) -> range:
    """Return the tokens between the boundaries around this one."""
    text, starts = batch.segmented.text, batch.segmented.starts
    place = int(starts[token])
    first, last = starts.searchsorted((text.rfind("\n", 0, place), text.find("\n", place))).tolist()
    return range(first + 1, last)


def words_after(batch: Batch, token: int, most: int) -> list[str]:
    """Return the next words, as corrected, up to the first sign."""
    words: list[str] = []
    while len(words) < most and is_word(batch, token := token + 1):
        words.append(batch.corrected(token))
    return words


def parses_of(batch: Batch, token: int) -> list[Parse]:
    return possible_parses([batch.corrected(token)])[0] if is_word(batch, token) else []


def counts_of(batch: Batch, words: list[str]) -> list[float]:
    """Return how often the graph has each word, in any soft spelling."""
    return batch.model.language.words(skeleton_keys(words)).counts.tolist()


def pair_counts(batch: Batch, pairs: list[tuple[str, str]]) -> list[float]:
    """Return how often the graph has each pair of words, in any soft spelling."""
    keys = skeleton_keys(word for pair in pairs for word in pair)
    return arc_counts(batch.model.language.graph.arc(keys[::2], keys[1::2])).tolist()


def may_be_a_command(batch: Batch, token: int, spelling: str) -> bool:
    """Tell whether only its meaning can turn a word into this spelling: انتظر "wait" into أنتظر "I wait"."""
    word = batch.words[token]
    if spelling != word.replace("ا", "أ", 1) or not may_be_imperative(word):
        return False
    return not _BEFORE_NO_COMMAND.fullmatch(batch.words[token - 1])
