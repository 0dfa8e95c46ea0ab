"""The checks, in the order in which they run. A later one sees what the earlier ones proposed."""

from softspell_gui.engine.stages.detached_waw import DETACHED_WAW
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
from softspell_gui.engine.stages.soft import SOFT_MISTAKES
from softspell_gui.engine.stages.typos.ranking import TYPOS
from softspell_gui.engine.stages.unknown.dialect_words import DIALECT_IN_STANDARD_PROSE
from softspell_gui.engine.stages.unknown.new_words import UNKNOWN_WORDS
from softspell_gui.engine.stages.usage import USAGE

STAGES = (
    SOFT_MISTAKES,
    TYPOS,
    BY_EAR,
    STRETCHED_LETTERS,
    DIALECT_IN_STANDARD_PROSE,
    SET_PHRASES,
    BARE_TANWIN,
    UNKNOWN_WORDS,
    LOOSE_PREFIXES,
    REPEATED_WORDS,
    INFLECTIONS,
    WRONG_LAYOUT,
    DETACHED_WAW,
    PERSIAN_LETTERS,
    PUNCTUATION,
    USAGE,
    REPLACEMENTS,
)
