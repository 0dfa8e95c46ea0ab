"""The checks, in the order in which they run. A later one sees what the earlier ones proposed."""

from softspell_gui.engine.stages.detached_waw import DETACHED_WAW
from softspell_gui.engine.stages.letters import PERSIAN_LETTERS
from softspell_gui.engine.stages.long_letters import STRETCHED_LETTERS, UNWRITTEN_ALEFS
from softspell_gui.engine.stages.set_phrases import GOD_WILLING
from softspell_gui.engine.stages.soft import SOFT_MISTAKES
from softspell_gui.engine.stages.typos.ranking import TYPOS

STAGES = (
    SOFT_MISTAKES,
    TYPOS,
    UNWRITTEN_ALEFS,
    GOD_WILLING,
    STRETCHED_LETTERS,
    DETACHED_WAW,
    PERSIAN_LETTERS,
)
