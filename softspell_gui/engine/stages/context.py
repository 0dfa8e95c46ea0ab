"""What the rules ask about a word's surroundings. A word is read as the network would spell it."""

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.arabic.morphology import VERB, Parse, possible_parses
from softspell_gui.engine.arabic.vowels import FATHATAN
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.graph.word_graph import arc_counts
from softspell_gui.engine.text.slots import skeleton_keys

PREPOSITIONS = frozenset("في من عن على إلى مع".split())


def is_word(batch: Batch, token: int) -> bool:
    return batch.words[token].isalpha()


def without_conjunction(word: str) -> str:
    return word[1:] if word.startswith(CONJUNCTIONS) and len(word) > 2 else word


def is_definite(word: str) -> bool:
    return word.startswith("ال")


def is_verb(batch: Batch, token: int, kinds: int = VERB) -> bool:
    """Tell whether a word can be a verb. Many can be a noun too."""
    return any(parse.kinds & kinds for parse in parses_of(batch, token))


def opens_clause(batch: Batch, token: int) -> bool:
    return not is_word(batch, token - 1) or batch.words[token].startswith(CONJUNCTIONS)


def paragraph_of(batch: Batch, token: int) -> range:
    """Return the tokens between the boundaries around this one."""
    text, starts = batch.segmented.text, batch.segmented.starts
    place = int(starts[token])
    first, last = starts.searchsorted((text.rfind("\n", 0, place), text.find("\n", place))).tolist()
    return range(first + 1, last)


def words_before(batch: Batch, token: int, most: int) -> list[str]:
    """Return the tokens before this one, as far back as its paragraph goes."""
    return batch.likeliest[max(paragraph_of(batch, token).start, token - most) : token]


def words_after(batch: Batch, token: int, most: int) -> list[str]:
    """Return the next words, up to the first sign."""
    words: list[str] = []
    while len(words) < most and is_word(batch, token := token + 1):
        words.append(batch.likeliest[token])
    return words


def parses_of(batch: Batch, token: int) -> list[Parse]:
    return possible_parses([batch.likeliest[token]])[0] if is_word(batch, token) else []


def may_be_a_dual_in_construct(batch: Batch, token: int) -> bool:
    """Tell a noun whose alef may be a dual's, before its owner: عضوا المجلس, رئيسا وزراء الهند."""
    owners = words_after(batch, token, 2)
    if not any(map(is_definite, owners)) or owners[0] in PREPOSITIONS or not batch.adjoins_next[token]:
        return False
    return FATHATAN not in batch.segmented.written(token) and any(
        each.ending == "ا" and not (each.kinds & VERB or each.pronoun)
        for each in possible_parses([batch.words[token]])[0]
    )


def counts_of(batch: Batch, words: list[str]) -> list[float]:
    """Return how often the graph has each word, in any soft spelling."""
    return batch.model.language.words(skeleton_keys(words)).counts.tolist()


def pair_counts(batch: Batch, pairs: list[tuple[str, str]]) -> list[float]:
    """Return how often the graph has each pair of words, in any soft spelling."""
    keys = skeleton_keys(word for pair in pairs for word in pair)
    return arc_counts(batch.model.language.graph.arc(keys[::2], keys[1::2])).tolist()
