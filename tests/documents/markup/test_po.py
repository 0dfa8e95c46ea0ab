import polib
import pytest

ENTRY = 'msgid "Text"\nmsgstr "{}"\n'
LAYOUTS = [
    '# {k}\nmsgid ""\nmsgstr ""\n"Last-Translator: {k}\\n"\n"Language: ar\\n"\n\n'
    '#. {k}\n#, fuzzy\n#| msgid "{k}"\nmsgctxt "{k}"\nmsgid ""\n"{k}"\nmsgstr ""\n"{w}.\\n"\n"{w}"\n\n'
    '#~ msgid "a"\n#~ msgstr "{k}"\n',
    'msgid "a"\nmsgid_plural "{k}"\nmsgstr[0] "{w}"\nmsgstr[1] "%d \\"{w}\\""\n',
    'msgid "a"\nmsgstr "%({k})s {{{k}}} <a title=\\"{k}\\">{w}</a> `{k}`"',
    'msgid ""\nmsgstr "Language: fa_IR\\n"\n\nmsgid "a"\nmsgstr "{k}"',
    'msgid ""\nmsgstr ""\n"Language: fa_IR\\n"\n\nmsgid "a"\nmsgstr "{k}"',
    'msgid "translator-credits"\nmsgstr "{k}"',
]
FIXES = [
    ("ال&ى", "إل&ى"),
    ("لا&يمكن", "لا &يمكن"),
    ("نعم\\nالى", "نعم\\nإلى"),
]
UNTOUCHED = ["%s , %d ،%s", "نعم،%(a)s", "الى_الملف", "%sالى", 'و "\n"الكتاب', "نعم\\n, لا", "نعم &amp;"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_prose_is_corrected_and_the_rest_stays(check_layout, layout):
    check_layout("a.po", layout)


@pytest.mark.parametrize(("text", "expected"), FIXES)
def test_a_fix_goes_around_the_markup(fixed, text, expected):
    assert fixed(ENTRY.format(text), "po") == ENTRY.format(expected)


@pytest.mark.parametrize("text", UNTOUCHED)
def test_a_fix_that_markup_rules_out_is_not_made(fixed, text):
    assert fixed(ENTRY.format(text), "po") == ENTRY.format(text)


@pytest.mark.parametrize(
    ("original", "translation", "expected"),
    [
        ("_To", "ال_ى", "إل_ى"),
        ("file_name", "ال_ى", "ال_ى"),
        ("folder;manager;", "مجلد;الى;", "مجلد;إلى;"),
        ("Yes; no", "نعم; لا", "نعم؛ لا"),
    ],
)
def test_the_original_says_how_to_read_the_translation(fixed, original, translation, expected):
    entry = 'msgid "{}"\nmsgstr "{}"\n'
    assert fixed(entry.format(original, translation), "po") == entry.format(original, expected)


@pytest.mark.parametrize("word", ["الإ&طارات", "الإ_طارات", "الإ~طارات"])
def test_a_word_with_a_shortcut_is_read_whole(corrected, word):
    entry = f'msgid "_Frames"\nmsgstr "{word}"\n'
    assert corrected("a.po", entry) == entry


def test_new_text_is_escaped(corrected, replacer):
    result = corrected("a.po", ENTRY.format("قال نعم"), checker=replacer("نعم", '"نعم"'))
    assert polib.pofile(result)[0].msgstr == 'قال "نعم"'
