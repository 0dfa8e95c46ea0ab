"""The checks. None sees what another proposes: a later one reads only the verdicts on a whole pass."""

from softspell_gui.engine.batch import Pass
from softspell_gui.engine.stages.everyday.by_ear import BY_EAR
from softspell_gui.engine.stages.everyday.keyboard import WRONG_LAYOUT
from softspell_gui.engine.stages.everyday.repeats import REPEATED_WORDS
from softspell_gui.engine.stages.everyday.set_phrases import SET_PHRASES
from softspell_gui.engine.stages.everyday.stretched import STRETCHED_LETTERS
from softspell_gui.engine.stages.everyday.tanwin import BARE_TANWIN
from softspell_gui.engine.stages.grammar.inflections import INFLECTIONS
from softspell_gui.engine.stages.house_style import REPLACEMENTS
from softspell_gui.engine.stages.letters import PERSIAN_LETTERS
from softspell_gui.engine.stages.loose_prefixes import LOOSE_PREFIXES
from softspell_gui.engine.stages.punctuation.stage import PUNCTUATION
from softspell_gui.engine.stages.sentences.counting import COUNTED_NOUNS
from softspell_gui.engine.stages.sentences.missing_marks import MISSING_MARKS
from softspell_gui.engine.stages.sentences.rewordings import REWORDINGS
from softspell_gui.engine.stages.sentences.speaker import SPEAKERS_VERBS
from softspell_gui.engine.stages.soft import SOFT_MISTAKES
from softspell_gui.engine.stages.typos.ranking import TYPOS
from softspell_gui.engine.stages.unknown.dialect_words import DIALECT_IN_STANDARD_PROSE
from softspell_gui.engine.stages.unknown.new_words import GARBLED_WORDS, UNKNOWN_WORDS
from softspell_gui.engine.stages.usage import USAGE
from softspell_gui.engine.stages.vowels import IMPOSSIBLE_MARKS, OTHER_TANWINS, UNLIKELY_VOWELS

SPELLING_PASS = Pass(
    (
        SOFT_MISTAKES,
        TYPOS,
        BY_EAR,
        STRETCHED_LETTERS,
        SET_PHRASES,
        BARE_TANWIN,
        OTHER_TANWINS,
        LOOSE_PREFIXES,
    )
)
# These need the sentence network.
SENTENCE_PASSES = (
    Pass((REWORDINGS, COUNTED_NOUNS, SPEAKERS_VERBS), topic="wording", only_doubts=True),
    Pass((MISSING_MARKS,), topic="mark", only_doubts=True),
)
# These read the words as the spelling pass leaves them: the ending of اثر comes after its hamza.
LATER_PASSES = (
    Pass((INFLECTIONS,)),
    Pass((REPEATED_WORDS,), only_doubts=True),
    Pass((GARBLED_WORDS,), only_doubts=True),
    Pass((WRONG_LAYOUT,), only_doubts=True),
    Pass((UNLIKELY_VOWELS,), only_doubts=True),
    *SENTENCE_PASSES,
)
STAGES = (
    UNKNOWN_WORDS,
    DIALECT_IN_STANDARD_PROSE,
    PERSIAN_LETTERS,
    IMPOSSIBLE_MARKS,
    PUNCTUATION,
    USAGE,
    REPLACEMENTS,
)
