"""The name of each category of finding, by its id."""

from softspell_gui.messages import Message

CATEGORY_NAMES = {
    "hamza": Message("Hamza", "الهمزة"),
    "alef-maksura": Message("Alef maksura", "الألف المقصورة"),
    "teh-marbuta": Message("Teh marbuta", "التاء المربوطة"),
    "waw-alef": Message("Alef after waw", "الألف الفارقة"),
    "letters": Message("Foreign letters", "حروف غير عربية"),
    "typo": Message("Typo", "خطأ طباعي"),
    "spacing": Message("Spacing", "الوصل والفصل"),
    "grammar": Message("Grammar", "نحو"),
    "unknown": Message("Unknown word", "كلمة مجهولة"),
    "punctuation": Message("Punctuation", "ترقيم"),
    "house-style": Message("House style", "دليل الأسلوب"),
    "usage": Message("Usage", "استعمال لغوي"),
    "consistency": Message("Consistency", "توحيد الكتابة"),
    "vowels": Message("Vowel marks", "التشكيل"),
}
