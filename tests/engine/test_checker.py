import os
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from softspell_gui.engine.finding import SOFT
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots

SAMPLE = (
    "ذهب الطالب الى المدرسه و قرا كتابا في المكتبه ثم عاد الي البيت لاكن اخاه لم يكن هناك ان الحياه جميله "
    "سوال شئ كتبو منالعمل لايمكن الحكةمة الب جمييييل عليَّ ﺍﻟﻰ کتاب . ، 12 email"
)
WORDS = SAMPLE.split()
ODD = "اأإآءؤئويىةهتلب ﻻﻷﺔیکٱـًَِّْ\u0653\u0654\u0655\u0670\xa0\u200d\u202b\ufffc\ud800\n\r.#@/﴿﴾"
TEXTS = st.lists(st.one_of(st.text(), st.text(ODD), st.sampled_from(WORDS), st.just(" "))).map("".join)


@settings(max_examples=400)
@given(TEXTS)
@example("\u064b@0")
@example("حِرْصًا عَلَى مَص\u064b\u0652لَحَةٍ عَامَّةٍ")
def test_findings_are_ordered_disjoint_and_inside_any_text(checker, text):
    findings = checker.check(text)
    assert all(earlier.end <= later.start for earlier, later in pairwise(findings))
    for finding in findings:
        assert 0 <= finding.start < finding.end <= len(text)
        assert text[finding.start : finding.end] == finding.text
        assert finding.suggestions or not finding.certain
        assert all(suggestion.text != finding.text for suggestion in finding.suggestions)
        chances = [suggestion.probability for suggestion in finding.suggestions]
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) <= 1.001


@settings(max_examples=200)
@given(TEXTS)
def test_soft_corrections_keep_every_skeleton(checker, text):
    before, after = (
        find_slots(segment(each).tokens).skeletons.split()
        for each in (text, checker.configured(categories=SOFT).correct(text))
    )
    assert after == before


@given(TEXTS, st.randoms())
def test_taking_slotted_tokens_gives_what_finding_their_slots_does(text, rng):
    tokens = segment(f"\n{text}").tokens
    chosen = np.array(rng.choices(range(len(tokens)), k=rng.randrange(20)), dtype=np.intp)
    taken, found = find_slots(tokens).take(chosen), find_slots(tokens.take(chosen))
    np.testing.assert_equal(astuple(taken), astuple(found))


@pytest.mark.parametrize("cores", [1, 2, 64])
def test_batching_threads_and_padding_never_change_a_result(checker, monkeypatch, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    rng = random.Random(7)
    texts = [" ".join(rng.choices(WORDS, k=rng.choice([1, 3, 10, 40, 150]))) for _ in range(200)]
    alone = [checker.check(text) for text in texts]
    assert sum(map(len, alone)) > 1000
    assert checker.check_many(texts) == alone
    assert checker.check_many(texts[::-1]) == alone[::-1]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(checker.check, texts)) == alone


def test_a_word_of_a_hundred_thousand_letters(checker):
    word = "مكتبات" * 17_000
    assert (
        checker.correct(f"ذهبت الى البيت {word} ثم عدت الى العمل")
        == f"ذهبت إلى البيت {word} ثم عدت إلى العمل"
    )
