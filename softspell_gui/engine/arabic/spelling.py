"""What Arabic's rules of spelling forbid, and which spellings they accept side by side."""

import re
from functools import lru_cache

from softspell_gui.engine.arabic.affixes import PREFIX

_FORBIDDEN = re.compile(
    "^[ءؤئ]|^[وف]?[بك]?ال[ءؤئ]."  # a word opens with an alef, and keeps it after the article
    "|[اأإآ]ا|(?<!ل)ا[أإآ]"  # two alefs do not meet, except after the لا of اللاإرادي
    "|[ىة]."  # these only end a word
    "|^(?![وف]?[جش]اءا$).*اءا$|إ$|ائ$|اؤ$"  # a final hamza after an alef is on the line, and last
    "|[^اآودذرزأؤ]ءا$"  # before the alef of tanwin, a hamza after a joining letter sits on a tooth
    f"|^{PREFIX}إ(?:ست[^اوي]{{2}}ا[^اوي]|بن(?:ة|ا|ت?ه[ام]?|ت?ي)?$|سم$|ثن(?:ت?ان|تين)$|مرأ[ةت])"  # wasl
)
_VARIANTS = re.compile("(?<=[^اوف])(?:[ءئؤ](?=و.)|أ(?=و[ناهك]))|(?<=[رد])[ءؤأ](?=و)|(?<=م)ا?ئ(?=[ةت])")


@lru_cache(maxsize=1 << 12)
def is_forbidden(word: str) -> bool:
    """Tell whether no Arabic word is spelt like this."""
    return _FORBIDDEN.search(word) is not None


@lru_cache(maxsize=1 << 10)
def are_variants(first: str, second: str) -> bool:
    """Tell whether two spellings differ only as schools of spelling do: مسئول and مسؤول, مائة and مئة."""
    return _VARIANTS.sub("ء", first) == _VARIANTS.sub("ء", second)
