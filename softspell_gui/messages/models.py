"""What can be wrong with a model folder."""

from softspell_gui.messages import Message

TOO_NEW = Message("this model needs a newer Softspell", "يحتاج هذا النموذج إلى إصدار أحدث من Softspell")
INCOMPLETE = Message("not a whole model: {name}: {cause}", "النموذج ناقص: تعذّرت قراءة {name}")
WRONG_SIZE = Message(
    "damaged model: {name} is not the size it was saved with",
    "النموذج تالف: حجم {name} غير حجمه حين حُفظ",
)
UNREADABLE = Message("damaged model: cannot read {name}", "النموذج تالف: تعذّرت قراءة {name}")
DAMAGED = Message("damaged model: {cause}", "النموذج تالف: {cause}")
CANNOT_PUNCTUATE = Message(
    "this model has not learned punctuation; give it a sentence network with softspell-train --sentences",
    "لم يتعلم هذا النموذج الترقيم؛ أضف إليه شبكة الجمل بالأمر softspell-train --sentences",
)
