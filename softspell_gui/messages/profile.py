"""The house style's rule, and the errors about what a user stores."""

from softspell_gui.messages import Message, Rule

HOUSE_STYLE = Rule(
    "house-style", "Your house style writes this another way.", "دليل أسلوبك يكتب هذا بصيغة أخرى."
)
HOUSE_STYLE_WITH_NOTE = Rule("house-style", "Your house style: {note}", "من دليل أسلوبك: {note}")

PURIST_LEVEL = Rule(
    "purist",
    "The whole second level of usage: points that academies allow, or that only purists press.",
    "المستوى الثاني من الاستعمال كله: ما أجازته المجامع أو لا يُلزم به إلا المتشددون.",
)
NO_SUCH_RULE = Message(
    "there is no rule «{rule}»; see `softspell rules list`",
    "لا توجد قاعدة باسم «{rule}»؛ انظر `softspell rules list`",
)

NEWER = Message(
    "was written by a newer Softspell; update Softspell to use it",
    "كتبه إصدار أحدث من البرنامج؛ حدِّث البرنامج لتستعمله",
)
DAMAGED = Message("is damaged; move it away to start afresh", "الملف تالف؛ انقله إلى مكان آخر لتبدأ من جديد")
DAMAGED_DRAFT = Message("the recovery file is damaged", "ملف الاسترداد تالف")
BUSY = Message(
    "is being changed by another running copy; try again", "تعدّله الآن نسخة أخرى من البرنامج؛ أعد المحاولة"
)
UNUSABLE = Message("cannot be read or written ({cause})", "تعذّرت قراءته أو الكتابة فيه ({cause})")

NOT_AN_ENTRY = Message(
    "not a word, or a name of up to {most} words: «{entry}»",
    "ليس كلمة ولا اسمًا لا تزيد كلماته على {most}: «{entry}»",
)
NOT_A_PATTERN = Message(
    "what is replaced needs a letter, and at most {most} characters: «{entry}»",
    "يجب أن يكون في المستبدَل حرف، وألا تزيد أحرفه على {most}: «{entry}»",
)
NOT_A_REPLACEMENT = Message(
    "«{entry}» needs something else to write in its place, of up to {most} characters",
    "يلزم لـ«{entry}» بديل يختلف عنه، لا تزيد أحرفه على {most}",
)
NOTE_TOO_LONG = Message(
    "the note on «{entry}» has more than {most} characters", "ملاحظة «{entry}» تزيد أحرفها على {most}"
)
NOT_A_ROW = Message(
    "a row has what is replaced, what to write, an optional note and an optional «inflects», "
    "parted by tabs or commas",
    "في كل سطر المستبدَل ثم بديله، وقد تليهما ملاحظة ثم كلمة «inflects»، تفصل بينها علامات جدولة أو فواصل",
)
IN_LINE = Message("line {line}: {cause}", "السطر {line}: {cause}")
