"""The words of a report."""

from softspell_gui.messages import Message

TITLE = Message("Proofreading report", "تقرير التدقيق")
WORDS = Message("Words", "الكلمات")
MISTAKES = Message("Mistakes", "الأخطاء")
DOUBTS = Message("Doubts", "مواضع الشك")
RATE = Message("Mistakes in 100 words", "الأخطاء في كل 100 كلمة")
BY_KIND = Message("Findings by kind", "الملاحظات بحسب النوع")
FREQUENT_RULES = Message("The most frequent rules", "أكثر القواعد تكرارًا")
THE_TEXT = Message("The text", "النص")
NOTHING_FOUND = Message("Nothing was found.", "لا ملاحظات على النص.")
MISTAKE = Message("A mistake", "خطأ")
DOUBT = Message("A doubt, which may be right as written", "موضع شك، وقد يكون صحيحًا كما كُتب")
SUGGESTION = Message("The suggestion", "الاقتراح")

REPLACES_INPUT = Message(
    "The report would replace a file that it is about. Give -o another name.",
    "سيحل التقرير محل ملف يتناوله. اختر للخيار ‎-o اسمًا آخر.",
)
