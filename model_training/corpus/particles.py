"""Parts the particles that the corpus joins to the next word, as in مازال and لايمكن.

Some words only look like that: مالا is money as well as ما لا. Writers keep to one way, so a misspelling
is scarce in the documents that write the two words apart, while a real word is no scarcer there.
"""

import re
from dataclasses import replace

import numpy as np

from model_training.corpus.reading import Corpus

PARTICLES = [conjunction + particle for conjunction in ("", "و", "ف") for particle in ("لا", "ما", "يا")]
# مال takes the same pronouns as ما ل.
_JOINED = re.compile(f"(?![وف]?مال(?:ه[ام]?|كم?|نا|ي)$)({'|'.join(PARTICLES)})(..+)")
_LEAST_APART = 5
_RARE = 0.03
_SCARCER = 0.4


def part_particles(corpus: Corpus) -> Corpus:
    words, text, documents = corpus.types.words(), corpus.text, corpus.documents
    number = {word: index for index, word in enumerate(words)}
    # What takes the article is one word: المارق, اللامتناهية.
    nouns = {
        word[2:]
        for word, count in zip(words, corpus.counts.tolist(), strict=True)
        if count > 2 and word[:2] == "ال"
    }
    matches = (m for m in map(_JOINED.fullmatch, words) if m and m[1][-2:] + m[2] not in nouns)
    rows = [(number[m[0]], number[m[1]], number[m[2]]) for m in matches if m[1] in number and m[2] in number]
    if not rows:
        return corpus
    wholes, particles, rests = np.array(rows).T
    row_of_whole = np.full(len(words), -1, dtype=np.int32)
    row_of_whole[wholes] = np.arange(len(rows))
    joined = np.flatnonzero(row_of_whole[text] >= 0)
    joined_rows = row_of_whole[text[joined]].astype(np.int64)

    pair_keys = particles << 32 | rests
    order = np.argsort(pair_keys)
    apart = np.flatnonzero(np.isin(text[:-1], np.unique(particles), kind="table"))
    keys = text[apart].astype(np.int64) << 32 | text[apart + 1]
    apart_rows = order.take(np.searchsorted(pair_keys[order], keys), mode="clip")
    apart, apart_rows = apart[pair_keys[apart_rows] == keys], apart_rows[pair_keys[apart_rows] == keys]

    is_beside = np.isin(joined_rows << 32 | documents[joined], apart_rows << 32 | documents[apart])
    times_apart, times_joined = (np.bincount(each, minlength=len(rows)) for each in (apart_rows, joined_rows))
    beside = np.bincount(joined_rows, is_beside, len(rows))
    is_scarce = (
        (beside < _SCARCER * times_joined) & (beside < 3 * _RARE * times_apart) & (times_joined < times_apart)
    )
    is_wrong = (times_apart >= _LEAST_APART) & ((times_joined < _RARE * times_apart) | is_scarce)

    places, parted = joined[is_wrong[joined_rows]], joined_rows[is_wrong[joined_rows]]
    text = text.copy()
    text[places] = rests[parted]
    return replace(
        corpus,
        text=np.insert(text, places, particles[parted]),
        trust=np.insert(corpus.trust, places, corpus.trust[places]),
        document_offsets=corpus.document_offsets + np.searchsorted(places, corpus.document_offsets),
    )
