"""A dialect word in standard prose: القرار اللي صدر. The corpus has such words, so the graph cannot tell."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from softspell_gui.engine.arabic.dialect import DIALECT_WORDS
from softspell_gui.engine.arabic.morphology import Stem, has_sure_stem, possible_parses
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import counts_of, is_word, pair_counts
from softspell_gui.messages.everyday import DIALECT_WORD

# Standard words, and the dialect words that they can stand for.
_EQUIVALENTS = {
    "الذي|التي|الذين": "اللي اللى",
    "ليس|غير": "مش مو موش",
    "ماذا|ما": "ايش إيش ايه شو وش شنو",
    "لماذا": "ليش علاش ليه",
    "من": "مين",
    "لكن|فقط": "بس",
    "مثل": "زي",
    "كيف": "شلون ازاي إزاي كيفاش",
    "أين": "وين فين",
    "متى": "امتى إمتى ايمتى",
    "نحن": "احنا إحنا نحنا",
    "أنتم": "انتو إنتو انتوا إنتوا",
    "هذا": "ده دا هاد هادا هيدا هاظ",
    "هذه": "هاي هيدي",
    "هكذا": "كدا كده هيك جذي",
    "الآن": "دلوقتي دلوقت هلق هلأ هسا هسه دحين دابا",
    "أمس": "امبارح إمبارح مبارح",
    "اليوم": "النهارده النهاردة",
    "جدا|كثيرا": "اوي أوي وايد بزاف برشا",
    "قليلا": "شوي شوية شويه",
    "أيضا": "برضه برضو بردو كمان",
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
# These are also names or rare standard words, as in برنارد شو, so a neighbour can vouch for them.
_ALSO_NAMES = frozenset("شو مو وين فين كده رح وش واش لسا هسا دابا بدي ده أكو اكو بس ليه مين هاد هيدا".split())
# These are plain standard words too. They count only where the writer is careless.
_ALSO_STANDARD = frozenset(
    """بدنا بغيت منين شكون خوش كاين يلا شوي وياه منيح مزيان بيكم ايوا أيوا كمان زي ايه دا هاي هادا خلينا
    اشي حدا مافي بدها بدو ليك بيها ليها""".split()
)
# A neighbour vouches for a word that has this share of the places beside it.
_LEAST_SHARE = 0.003
# A present tense with the ب or ح of dialects, or between ما and ش: بيعمل, حنروح, مايعرفش.
_VERB = "(و?)(?:(?P<tense>[بحه])|ما?(?=.*ش$))([يتن].{3,12}?)(?(tense)|ش)"
_STANDARD_TENSES = {"ب": "", "ح": "س", "ه": "س", None: "لا "}
_MOST_COUNT, _LEAST_RATIO = 60, 20


@cache
def _standard_words() -> dict[str, list[str]]:
    standard: dict[str, list[str]] = {word: [] for word in DIALECT_WORDS | _ALSO_NAMES | _ALSO_STANDARD}
    for meant, words in _EQUIVALENTS.items():
        standard |= dict.fromkeys(words.split(), meant.split("|"))
    conjoined = {
        "و" + word: ["و" + each for each in meant] for word, meant in standard.items() if len(word) > 2
    }
    return standard | conjoined


def _stands_out(batch: Batch, token: int) -> bool:
    word = batch.words[token]
    bare = word if word in _ALSO_NAMES | _ALSO_STANDARD else word.removeprefix("و")
    if bare in _ALSO_STANDARD:
        return bool(batch.is_careless[token])
    if bare not in _ALSO_NAMES:
        return True
    before, after = (batch.words[each] if is_word(batch, each) else word for each in (token - 1, token + 1))
    seen = zip(
        pair_counts(batch, [(before, word), (word, after)]), counts_of(batch, [before, after]), strict=True
    )
    is_vouched_for = any(together > max(2, _LEAST_SHARE * count) for together, count in seen)
    return not (batch.is_beside_a_name[token] or is_vouched_for)


def _verbs(batch: Batch, tokens: Iterable[int]) -> Iterator[tuple[int, list[str]]]:
    matches = (
        (token, re.fullmatch(_VERB, batch.words[token]))
        for token in tokens
        if batch.words[token][0] in "وبحهم"
    )
    found = [(token, match) for token, match in matches if match]
    if not found:
        return
    verbs = [match[3] for _, match in found]
    own_counts = word_counts(batch.levels[[token for token, _ in found]]).tolist()
    for (token, match), count, own_count in zip(found, counts_of(batch, verbs), own_counts, strict=True):
        if count > _LEAST_RATIO * (own_count + 1):
            own, inner = possible_parses([match[0], match[3]])
            if not has_sure_stem(own) and any(parse.kinds == Stem.PRESENT for parse in inner):
                yield token, [match[1] + _STANDARD_TENSES[match["tense"]] + match[3]]


def _propose(batch: Batch) -> Iterator[Proposal]:
    if not batch.wants_doubts:
        return
    standard, words, among = _standard_words(), batch.words, batch.may_be_mistyped & ~batch.is_dialect
    listed = (token for token in np.flatnonzero(among).tolist() if words[token] in standard)
    found = {token: standard[words[token]] for token in listed if _stands_out(batch, token)}
    rare = np.flatnonzero(among & (word_counts(batch.levels) < _MOST_COUNT)).tolist()
    for token, meant in (dict(_verbs(batch, rare)) | found).items():
        yield Proposal(
            token, token, Category.UNKNOWN, DIALECT_WORD, [(word, 1 / len(meant)) for word in meant]
        )


DIALECT_IN_STANDARD_PROSE = Stage({Category.UNKNOWN}, _propose)
