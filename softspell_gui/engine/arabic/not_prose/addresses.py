"""Names of sites and files in Arabic letters: وزارة.الاتصالات.مصر."""

from collections.abc import Iterator

from softspell_gui.engine.arabic.not_prose.stretch import Reading, Stretch, folded
from softspell_gui.engine.text.patterns import lazy_pattern

_DOT_IN_A_NAME = lazy_pattern(r"\.(?<=\w\.)[^\W\d]")
_DOTTED = lazy_pattern(r"(?<![-\w.])[-\w]++(?:\.[-\w]++)++")
# Every top-level domain in Arabic, and the usual spellings of com, net and org.
_TOP_LEVEL_DOMAINS = frozenset(
    """مصر قطر عمان تونس المغرب الجزائر البحرين فلسطين السعوديه امارات الاردن سوريه سوريا سودان عراق لبنان
    ليبيا اليمن الكويت موريتانيا مليسيا ايران بارت شبكه موقع بازار بيتك عرب ابوظبي اتصالات ارامكو العليان
    كاثوليك موبايلي همراه كوم نت اورج اورغ""".split()
)


def address_stretches(paragraph: str) -> Iterator[Stretch]:
    """Yield the names that end in a domain, or have several dots. Either may be careless prose too."""
    if _DOT_IN_A_NAME.search(paragraph):
        for name in _DOTTED.finditer(paragraph):
            labels = folded(name[0]).split(".")
            # In د.أحمد the dot ends an abbreviation.
            if len(labels[-2]) > 1 and (labels[-1] in _TOP_LEVEL_DOMAINS or len(labels) > 2):
                yield Stretch(*name.span(), Reading.UNSURE, Reading.UNSURE)
