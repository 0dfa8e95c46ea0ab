import numpy as np
import pytest

from model_training.corpus.reading import read_corpus
from model_training.grammar.lexicon import Lexicon
from model_training.sentences.drawing import Sentences
from model_training.sentences.forms_table import tabulate
from model_training.sentences.injection import SentenceInjector
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.kinds import Kind
from softspell_gui.engine.networks.model import SHIPPED
from softspell_gui.engine.networks.repairs import PARTICLES, REPAIRS, Repair, before_word
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

WORDS = "رسالة رسائل الرسالة للرسالة لرسالة نكتب يكتب يكتبون يكتبن استخدم أستخدم المهندس المهندسين نحن في عن"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "text.txt"
    searches = (f"يبحث عن الرسالة {number} مرة. هل نحن نكتب؟" + " ." * number for number in range(60))
    path.write_text("\n".join([WORDS, WORDS + " .", *searches]), encoding="utf-8")
    return read_corpus(path)


@pytest.fixture(scope="module")
def table(corpus):
    return tabulate(corpus, Lexicon(corpus), 1000)


def parse(forms, words):
    slotted = find_slots(Tokens.from_words(words))
    return slotted.tokens, forms.parse(slotted, slotted.patterns)


@pytest.mark.parametrize(
    ("word", "repair", "expected"),
    [
        ("رسالة", Repair.PLURAL, "رسائل"),
        ("ورسائل", Repair.SINGULAR, "ورسالة"),
        ("ولرسالة", Repair.ADD_ARTICLE, "وللرسالة"),
        ("للرسالة", Repair.DROP_ARTICLE, "لرسالة"),
        ("للرسالة", Repair.DROP_PREFIX, "الرسالة"),
        ("المهندس", Repair.PLURAL_OBLIQUE, "المهندسين"),
        ("فيكتب", Repair.VERB_OF_WE, "فنكتب"),
        ("يكتبون", Repair.FEMININE_PLURAL_VERB, "يكتبن"),
        ("استخدم", Repair.HAMZA_OF_I, "أستخدم"),
        ("رسالة", Repair.VERB_OF_WE, "رسالة"),
    ],
)
def test_the_table_gives_each_word_its_other_forms(table, word, repair, expected):
    forms, _ = table
    tokens, parsed = parse(forms, [word])
    changes = forms.change_numbers[parsed.classes, repair]
    assert forms.changed(tokens, changes, parsed.has_conjunction).words() == [expected]


def test_the_table_tells_kinds_and_what_a_verb_asks_for(table):
    forms, _ = table
    tokens, parsed = parse(forms, ["يبحث", "المهندس", "رسائل"])
    assert parsed.are(Kind.PRESENT | Kind.PLURAL).tolist() == [True, False, True]
    demands = forms.demands(parsed, tokens.is_word)
    assert PARTICLES[demands[0, 1].argmax()] == PARTICLES[demands[1, 2].argmax()] == "عن"


@pytest.mark.parametrize(
    ("particle", "word", "expected"),
    [("في", "البيت", "في البيت"), ("ب", "البيت", "بالبيت"), ("ل", "البيت", "للبيت"), ("ل", "اللغة", "للغة")],
)
def test_a_particle_joins_its_word_or_stands_apart(particle, word, expected):
    assert before_word(PARTICLES.index(particle), word) == expected


def test_each_injected_mistake_carries_the_repair_that_undoes_it(table):
    tokens = segment("\nيبحث عن الرسالة\nنحن نكتب" * 200 + "\n").tokens
    everywhere, rng = np.ones(len(tokens), dtype=np.float32), np.random.default_rng(0)
    spoiled, _, outputs = SentenceInjector(*table).spoil(
        tokens, everywhere > 0, 3 * everywhere, WordGraph.load(SHIPPED), rng
    )
    words = spoiled.words()
    made = {(words[at - 1], words[at], int(outputs[at])) for at in np.flatnonzero(outputs)}
    assert {
        ("نحن", "يكتب", Repair.VERB_OF_WE),
        ("يبحث", "الرسالة", Repair.INSERT + PARTICLES.index("عن")),
        ("يبحث", "على", Repair.SWAP + PARTICLES.index("عن")),
    } <= made
    assert all(word != "عن" or REPAIRS[output] is not Repair.SWAP for _, word, output in made)


def test_runs_are_whole_sentences(corpus):
    sentences, words = Sentences(corpus), np.array(corpus.types.words())
    question = sentences.starts[sentences.is_question][:1]
    run = corpus.text[sentences.runs(question, 1, np.random.default_rng(0))]
    assert words[run[1:4]].tolist() == ["هل", "نحن", "نكتب"]
    assert len(run) == 5
