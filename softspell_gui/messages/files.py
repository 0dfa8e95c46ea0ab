"""Why a file cannot be read or written. Each sentence follows the file's name."""

import errno

from softspell_gui.messages import Message

BINARY = Message(
    "is a binary file (a NUL in line {line}), or UTF-16 that needs its encoding named: utf-16-le",
    "ملف ثنائي (فيه المحرف NUL في السطر {line})، أو نص بترميز UTF-16 يلزم تحديد ترميزه: utf-16-le",
)
PDF = Message("is a PDF; copy its text into a text or Word file", "ملف PDF؛ انسخ نصه إلى ملف نصي أو ملف وورد")
OLD_WORD = Message("is an old .doc file; save it as .docx", "ملف doc قديم؛ احفظه بصيغة docx")
OLD_OFFICE = Message(
    "is an old Office file or a password-protected one; save it as .docx or .pptx without a password",
    "ملف أوفيس قديم أو محمي بكلمة مرور؛ احفظه بصيغة docx أو pptx دون كلمة مرور",
)
SPREADSHEET = Message(
    "is a spreadsheet; copy its text into a text or Word file",
    "جدول بيانات؛ انسخ نصه إلى ملف نصي أو ملف وورد",
)
OTHER_SLIDES = Message(
    "is an old .ppt or an OpenDocument presentation; save it as .pptx",
    "عرض تقديمي بصيغة ppt القديمة أو بصيغة odp؛ احفظه بصيغة pptx",
)
IWORK = Message(
    "is from Pages, Keynote or Numbers; export it as .docx or .pptx",
    "ملف من Pages أو Keynote أو Numbers؛ صدّره بصيغة docx أو pptx",
)
ARCHIVE = Message("is a zip archive; unpack it first", "أرشيف مضغوط؛ فك ضغطه أولا")
MISNAMED = Message(
    "is {kind}; name it *{suffix}, or use --type {type}",
    "{kind}؛ اجعل لاحقة اسمه \u200e{suffix} أو استعمل \u200e--type {type}",
)
RTF = Message("is an RTF file; save it as .docx", "ملف RTF؛ احفظه بصيغة docx")
CODE = Message(
    "is data, code or markup that a fix could break; to correct all of it as prose, use --type text, "
    "or for the strings of JSON, --type json",
    "بيانات أو شفرة أو نص بوسوم قد يفسده التصحيح؛ لتصحيحه كله على أنه نص عادي استعمل \u200e--type text، "
    "ولتصحيح نصوص JSON وحدها استعمل \u200e--type json",
)

UNKNOWN_ENCODING = Message("unknown encoding: {encoding}", "ترميز غير معروف: {encoding}")
UNENCODABLE = Message(
    "{encoding} cannot hold the character U+{point:04X}", "الترميز {encoding} لا يتسع للمحرف U+{point:04X}"
)
UNDECODABLE = Message(
    "is not valid {encoding} near line {line}: it is cut, damaged or in another encoding (see --encoding)",
    "لا يُقرأ بالترميز {encoding} قرب السطر {line}: فهو مبتور أو تالف أو بترميز آخر (انظر \u200e--encoding)",
)
NONSENSE = Message(
    "is not UTF-8 or UTF-16, and reads as nonsense in Windows-1256; name its encoding with --encoding",
    "ليس بترميز UTF-8 ولا UTF-16، ولا معنى له بترميز Windows-1256؛ حدد ترميزه بالخيار \u200e--encoding",
)
QUESTION_MARKS = Message(
    "has question marks in place of its letters; in PowerShell 5, first run "
    "$OutputEncoding = [Text.UTF8Encoding]::new()",
    "وصلت فيه علامات استفهام مكان الحروف؛ في PowerShell 5 نفذ أولا الأمر "
    "\u200e$OutputEncoding = [Text.UTF8Encoding]::new()\u200e",
)

OVER_LIMIT = Message("{what}: the limit is {megabytes} MB", "{what}: الحد الأقصى {megabytes} ميغابايت")
TOO_LARGE = Message("is too large", "كبير جدا")
TOO_LARGE_UNPACKED = Message("is too large unpacked", "كبير جدا بعد فك ضغطه")
TOO_MUCH_TEXT = Message("has too much text unpacked", "نصه طويل جدا بعد فك ضغطه")
NO_SPACE_IN_TEXT = Message("has too long a stretch without a space", "فيه مقطع طويل جدا بلا مسافة")

WORD = Message("a Word file", "ملف وورد")
OPEN_DOCUMENT = Message("an OpenDocument text", "مستند OpenDocument")
SLIDES = Message("a PowerPoint file", "ملف باوربوينت")
BOOK = Message("an EPUB book", "كتاب EPUB")
XLIFF = Message("an XLIFF file", "ملف XLIFF")
ANDROID = Message("a file of Android's resources", "ملف موارد أندرويد")
NOT_OF_KIND = Message(
    "is not {kind}; to read all of it as prose, use --type text",
    "ليس {kind}؛ لقراءته كله على أنه نص عادي استعمل \u200e--type text",
)
MALFORMED = Message(
    "is cut short or damaged: its {syntax} breaks off at line {line}",
    "مبتور أو تالف: ينقطع {syntax} فيه عند السطر {line}",
)
ENTITIES = Message(
    "declares XML entities that expand; save it again without them",
    "فيه كيانات XML تتمدد عند قراءتها؛ احفظه من جديد دونها",
)
DRM = Message(
    "is protected by DRM; use a copy without it", "محمي بنظام لإدارة الحقوق الرقمية؛ استعمل نسخة غير محمية"
)
PROTECTED = Message(
    "is protected against editing; stop its protection in Word, under Restrict Editing",
    "محمي من التحرير؛ أوقف حمايته في وورد من «تقييد التحرير»",
)
LOCKED_TEXT = Message(
    "paragraph {line} has locked text, which was edited; undo that edit",
    "في الفقرة {line} نص مقفل جرى تعديله؛ تراجع عن ذلك التعديل",
)
NOT_WORD = Message(
    "is not a Word document, or is in the Strict format; save it as an ordinary .docx",
    "ليس مستند وورد، أو هو بصيغة Strict؛ احفظه بصيغة docx العادية",
)
PASSWORD = Message(
    "is password-protected; save it without a password", "محمي بكلمة مرور؛ احفظه دون كلمة مرور"
)
DAMAGED = Message("is cut short, damaged, or not {kind}", "مبتور أو تالف أو ليس {kind}")
FIXED_PARAGRAPHS = Message(
    "paragraphs cannot be added or removed in this format", "لا يمكن إضافة فقرات ولا حذفها في هذه الصيغة"
)
FIXED_OBJECTS = Message(
    "paragraph {line} cannot gain or lose a picture, formula or note, nor hold a control character",
    "لا يمكن أن تضاف إلى الفقرة {line} صورة أو معادلة أو حاشية أو محرف تحكم، ولا أن يحذف منها شيء من ذلك",
)

READ_ONLY = Message("is read-only", "للقراءة فقط")
IN_USE = Message(
    "is open in another program, such as Word; close it there and try again",
    "مفتوح في برنامج آخر، مثل وورد؛ أغلقه هناك ثم أعد المحاولة",
)
CHANGED = Message("was changed by another program after it was checked", "عدّله برنامج آخر بعد تدقيقه")
NOT_REPLACEABLE = Message("is not a file that can be replaced", "ليس ملفا يمكن استبداله")
SILENT_PIPE = Message("is a pipe that no program writes to", "أنبوب لا يكتب فيه أي برنامج")
CLOSED = Message("is closed", "مغلق")
NO_DOCUMENTS = Message("has no {suffixes} files", "ليس فيه ملفات من الأنواع {suffixes}")

PASSED_OVER = Message("documents passed over: {kinds}", "مستندات لم تُقرأ: {kinds}")
COUNTED = Message("{kind} ({count})", "{kind} ({count})")
KIND_PDF = Message("PDF", "ملفات PDF")
KIND_TEXT = Message("texts to save as .docx", "نصوص تحتاج إلى حفظها بصيغة docx")
KIND_SPREADSHEET = Message("spreadsheets", "جداول بيانات")
KIND_SLIDES = Message("slides to save as .pptx", "عروض تحتاج إلى حفظها بصيغة pptx")
KIND_BOOK = Message("e-books other than EPUB", "كتب إلكترونية بغير صيغة EPUB")
KIND_JSON = Message("JSON, which needs --type json", "ملفات JSON تحتاج إلى \u200e--type json\u200f")

CONSIDER = Message("For «{text}», consider {suggestions}.", "«{text}»: لعل الصواب {suggestions}.")
LOOK_AT = Message("Look again at «{text}».", "«{text}»: راجعها.")
OR = Message(" or ", " أو ")

NOTHING_TO_TRACK = Message(
    "--track-changes is for Word files and OpenDocument texts, and none was given",
    "الخيار \u200e--track-changes لملفات وورد ونصوص OpenDocument، وليس في المدخلات ملف منها",
)
NOTHING_TO_COMMENT = Message(
    "--comments is for Word files, and none was given",
    "الخيار \u200e--comments لملفات وورد، وليس في المدخلات ملف منها",
)
IN_PLACE_STREAM = Message(
    "--in-place needs a file or a folder", "الخيار \u200e--in-place يحتاج إلى ملف أو مجلد"
)
NO_DESTINATION = Message(
    "for a folder or several files, choose --in-place, -o FOLDER or --diff",
    "لمجلد أو عدة ملفات اختر \u200e--in-place أو \u200e-o FOLDER أو \u200e--diff",
)
STREAM_AMONG_FILES = Message(
    "standard input cannot be mixed with files", "لا يمكن الجمع بين الدخل القياسي والملفات"
)
STREAM_INTO_FOLDER = Message(
    "is a folder, and standard input has no name to save under", "مجلد، وليس للدخل القياسي اسم يحفظ به"
)
FILES_INTO_FILE = Message("is a file, and several files need a folder", "ملف، وحفظ عدة ملفات يحتاج إلى مجلد")
SAME_TARGET = Message(
    "{file} and {other} would both be {target}; nothing was written",
    "الملفان {file} و{other} سيحفظان معا باسم {target}؛ لم يحفظ شيء",
)

OUT_OF_MEMORY = Message("out of memory", "نفدت الذاكرة")
UNEXPECTED = Message("unexpected failure: {detail}", "عطل غير متوقع: {detail}")

# The system words these in English, or in its own language.
SYSTEM_ERRORS: dict[int | None, Message] = {
    errno.ENOENT: Message("No such file or folder", "الملف أو المجلد غير موجود"),
    errno.EACCES: Message("Permission denied", "ليست لديك صلاحية الوصول إليه"),
    errno.EPERM: Message("Operation not permitted", "العملية غير مسموح بها"),
    errno.EROFS: Message("The disk is read-only", "القرص للقراءة فقط"),
    errno.ENOSPC: Message("No space left on the disk", "القرص ممتلئ"),
    errno.EDQUOT: Message("Your share of the disk is used up", "نفدت حصتك من القرص"),
    errno.EISDIR: Message("Is a folder", "هذا مجلد وليس ملفا"),
    errno.ENOTDIR: Message("A part of the path is not a folder", "جزء من المسار ليس مجلدا"),
    errno.EEXIST: Message("A file of that name exists", "يوجد ملف بهذا الاسم"),
    errno.ENAMETOOLONG: Message("The name is too long", "الاسم طويل جدا"),
    errno.ELOOP: Message("Its links lead in a circle", "روابطه يشير بعضها إلى بعض بلا نهاية"),
    errno.EFBIG: Message("The file is too large for the system", "الملف أكبر مما يسمح به النظام"),
    errno.EIO: Message("The disk could not be read or written", "تعذرت قراءة القرص أو الكتابة عليه"),
    errno.EMFILE: Message("Too many files are open", "الملفات المفتوحة كثيرة جدا"),
    errno.ENOMEM: OUT_OF_MEMORY,
}
OTHER_SYSTEM_ERROR = Message("{detail}", "خطأ من النظام ({code})")
