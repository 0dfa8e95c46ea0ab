"""A dialect word in standard prose: القرار اللي صدر. The corpus has such words, so the graph cannot tell."""

import re
from collections.abc import Iterator
from functools import cache

from softspell_gui.engine.arabic.dialect import DIALECT_WORDS
from softspell_gui.engine.arabic.morphology import Stem, possible_parses
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import counts_of
from softspell_gui.engine.stages.guesses import DOUBT_PROBABILITY
from softspell_gui.messages.everyday import DIALECT_WORD

# Standard words, and the dialect words that they can stand for.
_EQUIVALENTS = {
    "الذي|التي|الذين": "اللي اللى يلي",
    "ليس|غير": "مش مو موش",
    "ماذا|ما": "ايش إيش شو وش شنو",
    "لماذا": "ليش علاش",
    "كيف": "شلون ازاي إزاي كيفاش",
    "أين": "وين فين",
    "متى": "امتى إمتى ايمتى",
    "نحن": "احنا إحنا نحنا",
    "أنتم": "انتو إنتو انتوا إنتوا",
    "هذا": "ده هيدا هاظ",
    "هذه": "هاذي هيدي",
    "هكذا": "كدا كده هيك جذي",
    "الآن": "دلوقتي دلوقت هلق هلأ هسا هسه دحين دابا",
    "أمس": "امبارح إمبارح مبارح",
    "اليوم": "النهارده النهاردة",
    "جدا|كثيرا": "اوي أوي وايد بزاف برشا",
    "قليلا": "شوي شوية شويه",
    "أيضا": "برضه برضو بردو",
    "لكي|لأن": "عشان علشان منشان مشان",
    "أريد": "عايز عاوز عايزة عاوزة بدي ابغى أبغى",
    "جيد": "كويس منيح مزيان",
    "معك": "معاك",
    "معكم": "معاكم",
    "معي": "معايا",
    "معه": "معاه",
    "معها": "معاها",
    "معنا": "معانا",
}
# These are signs of a dialect passage, but alone they are as likely a standard word or a name.
_ALSO_STANDARD = frozenset(
    "شو مو وين فين كده بدنا بغيت رح منين شكون خوش كاين يلا شوي وش واش لسا هسا دابا بدي ده أكو اكو وياه منيح مزيان بيكم ايوا أيوا".split()
)
# A present tense with the ب or ح of dialects, or between ما and ش: بيعمل, حنروح, مايعرفش.
_VERB = re.compile("و?(?:[بحه]([يتن].{3,12})|ما?([يتن].{3,12})ش)")
_MOST_COUNT, _LEAST_RATIO = 60, 20


@cache
def _standard_words() -> dict[str, list[str]]:
    standard: dict[str, list[str]] = {word: [] for word in DIALECT_WORDS - _ALSO_STANDARD}
    for meant, words in _EQUIVALENTS.items():
        standard |= {word: meant.split("|") for word in words.split() if word in standard}
    return standard | {"و" + word: ["و" + each for each in meant] for word, meant in standard.items()}


def _verbs(batch: Batch) -> dict[int, list[str]]:
    counts = word_counts(batch.levels)
    rare = (batch.may_be_mistyped & (counts < _MOST_COUNT) & (batch.tokens.lengths > 4)).nonzero()[0].tolist()
    found = [(token, match) for token in rare if (match := _VERB.fullmatch(batch.words[token]))]
    if not found:
        return {}
    verbs = [match[1] or match[2] for _, match in found]
    parses = possible_parses([match[0] for _, match in found] + verbs)
    return {
        token: [
            "و" * match[0].startswith("و")
            + "لا " * bool(match[2])
            + "س" * (match[0].lstrip("و")[0] in "حه")
            + verb
        ]
        for (token, match), verb, count, own, inner in zip(
            found, verbs, counts_of(batch, verbs), parses, parses[len(found) :], strict=False
        )
        if count > _LEAST_RATIO * (counts[token] + 1)
        and all(parse.kinds == Stem.NAME for parse in own)
        and any(parse.kinds == Stem.PRESENT for parse in inner)
    }


def _propose(batch: Batch) -> Iterator[Proposal]:
    if not batch.wants_doubts:
        return
    standard = _standard_words()
    found = {token: standard[word] for token, word in enumerate(batch.words) if word in standard}
    for token, meant in (_verbs(batch) | found).items():
        if batch.may_be_mistyped[token] and not batch.is_dialect[token]:
            spellings = [(word, DOUBT_PROBABILITY / len(meant)) for word in meant]
            is_fixed = any(each.certain for each in batch.proposed.get(token, ()))
            yield Proposal(
                token, token, Category.UNKNOWN, DIALECT_WORD, spellings, False, overrules=not is_fixed
            )


DIALECT_IN_STANDARD_PROSE = Stage({Category.UNKNOWN}, _propose)
