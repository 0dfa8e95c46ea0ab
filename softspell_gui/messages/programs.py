"""The steps that connect other programs, a step a line. The editor shows below them what to copy."""

from softspell_gui.messages import Message

WORD_AND_CHAT = Message("Word and chat programs", "Word وبرامج المحادثة")
BROWSER = Message("Chrome, Edge and Firefox", "Chrome وEdge وFirefox")

_SWITCH_ON = Message(
    "Tick the box above, and keep Softspell open.", "فعّل الخيار أعلاه، وأبقِ Softspell مفتوحًا."
)

CLIPBOARD_STEPS = Message(
    "In your system's keyboard settings, give a key to the command below. On Windows, make a shortcut to it, "
    "and set the key in the shortcut's properties.\n"
    "In any program, copy the text and press that key.\n"
    "Review the text, press Ctrl+Enter, and paste it back.",
    "في إعدادات لوحة المفاتيح في نظامك، خصّص مفتاحًا للأمر أدناه. وفي Windows أنشئ اختصارًا له، وعيّن المفتاح "
    "في خصائص الاختصار.\n"
    "في أي برنامج، انسخ النص واضغط ذلك المفتاح.\n"
    "راجع النص، واضغط Ctrl+Enter، ثم الصقه في مكانه.",
)
LIBREOFFICE_STEPS = Message(
    "{on}\n"
    "In LibreOffice 7.4 or later, open Tools, Options, Languages and Locales (in 7.4, Language Settings), "
    "LanguageTool Server.\n"
    "Tick Enable LanguageTool, and paste this address as the Base URL.\n"
    "Restart LibreOffice. Under Writing Aids, see that LanguageTool is ticked.",
    "{on}\n"
    "في LibreOffice 7.4 أو أحدث، افتح أدوات، ثم خيارات، ثم Languages and Locales "
    "(واسمها في 7.4 إعدادات اللغة)، ثم خادم LanguageTool.\n"
    "فعّل LanguageTool، والصق هذا العنوان في حقل Base URL.\n"
    "أعد تشغيل LibreOffice، وتأكد من تفعيل LanguageTool في مساعدات الكتابة.",
).format(on=_SWITCH_ON)
BROWSER_STEPS = Message(
    "{on}\n"
    "Install the LanguageTool add-on, and open its advanced settings.\n"
    "Choose Local server, or Other server with this address. "
    "Until you do, the add-on sends your text to its makers.",
    "{on}\n"
    "ثبّت إضافة LanguageTool، وافتح إعداداتها المتقدمة.\n"
    "اختر Local server، أو Other server مع هذا العنوان. وقبل ذلك ترسل الإضافة نصك إلى صانعيها.",
).format(on=_SWITCH_ON)
OBSIDIAN_STEPS = Message(
    "{on}\n"
    "Install the community plug-in LanguageTool Integration.\n"
    "In its settings, choose a custom endpoint, and paste this address. "
    "Until you do, the plug-in sends your text to LanguageTool's makers.",
    "{on}\n"
    "ثبّت إضافة LanguageTool Integration من إضافات المجتمع.\n"
    "في إعداداتها اختر عنوانًا مخصصًا، والصق هذا العنوان. وقبل ذلك ترسل الإضافة نصك إلى صانعي LanguageTool.",
).format(on=_SWITCH_ON)
TEXSTUDIO_STEPS = Message(
    "{on}\nOpen Options, Configure TeXstudio, Language Checking.\nPaste this address as the Server URL.",
    "{on}\nافتح Options، ثم Configure TeXstudio، ثم Language Checking.\nالصق هذا العنوان في حقل Server URL.",
).format(on=_SWITCH_ON)
SETTINGS_FILE_STEPS = Message(
    "Add these lines to {file}.\n"
    "Restart the program. It starts Softspell itself, so the box above need not be ticked.",
    "أضف هذه الأسطر إلى الملف {file}.\n"
    "أعد تشغيل البرنامج. وهو يشغّل Softspell بنفسه، فلا حاجة إلى الخيار أعلاه.",
)
VS_CODE_STEPS = Message(
    "Install the extension Generic LSP Client (v2).\n{rest}",
    "ثبّت إضافة Generic LSP Client بإصدارها الثاني.\n{rest}",
).format(rest=SETTINGS_FILE_STEPS.format(file="settings.json"))
