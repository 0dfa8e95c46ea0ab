"""The rules of consistency. Each explanation gives both ways of writing, with their counts."""

from softspell_gui.messages import Rule

_COUNTS_EN = "{rare} ({rare_count}) and {common} ({common_count})."
_COUNTS_AR = "{rare} ({rare_count}) و{common} ({common_count})."

TWO_SPELLINGS = Rule(
    "two-spellings",
    f"The document spells this word in two ways: {_COUNTS_EN}",
    f"كُتبت هذه الكلمة في المستند بطريقتين: {_COUNTS_AR}",
)
TWO_DIGIT_SETS = Rule(
    "two-digit-sets",
    f"The document uses two sets of digits: {_COUNTS_EN}",
    f"في المستند نوعان من الأرقام: {_COUNTS_AR}",
)
TWO_QUOTATION_STYLES = Rule(
    "two-quotation-styles",
    f"The document uses two styles of quotation marks: {_COUNTS_EN}",
    f"في المستند شكلان لعلامات التنصيص: {_COUNTS_AR}",
)
TWO_TANWIN_ORDERS = Rule(
    "two-tanwin-orders",
    f"The document puts tanwin both on the alef and before it: {_COUNTS_EN}",
    f"يُرسم تنوين النصب في المستند على الألف تارة وقبلها تارة: {_COUNTS_AR}",
)
RULES = (TWO_SPELLINGS, TWO_DIGIT_SETS, TWO_QUOTATION_STYLES, TWO_TANWIN_ORDERS)
