"""What a language tag says about text in Arabic letters."""

import re

_ARABIC = ("ar", "ara", "arb")
# Persian, Urdu, Pashto, Kurdish, Uyghur and the others that are written in these letters, Arabic's dialects,
# and "no language".
_SAME_SCRIPT = """
    fa fas per pes prs ur urd ps pus ku kur ckb sdh ug uig sd snd ks kas pnb skr bal brh azb glk mzn lrc ota
    acm acw aeb afb ajp apc apd arq ars ary arz ayl zxx
""".split()


def _subtags(tag: str) -> list[str]:
    return re.split("[-_@.]", tag.strip().lower())


def is_another_language(tag: str) -> bool:
    """Judge a tag that its author put on one passage."""
    return _subtags(tag)[0] not in (*_ARABIC, "", "und", "mul")


def shares_the_script(tag: str) -> bool:
    """Judge a tag that a template or a program may have set, such as "en" on a whole Arabic page.

    It counts only if it could be true of Arabic letters.
    """
    language, *rest = _subtags(tag)
    return language in _SAME_SCRIPT or (language not in _ARABIC and "arab" in rest)
