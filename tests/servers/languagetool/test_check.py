import json
from datetime import datetime
from urllib.parse import quote, urlencode

import pytest

from softspell_gui.profile import dictionary, settings

TEXT = "😀 قَرَأَ الوَلَدُ ثم ذهب الى المدرسه"
MISTAKES = ["الى", "المدرسه"]


def test_a_match_has_what_clients_read(server):
    first, second = server.matches(text=TEXT)
    assert server.spans(TEXT, [first, second]) == MISTAKES
    assert first["offset"] == TEXT.index("الى") + 1
    assert [first["replacements"][0], second["replacements"][0]] == [{"value": "إلى"}, {"value": "المدرسة"}]
    assert server.spans(first["context"]["text"], [first["context"]]) == ["الى"]
    assert first["sentence"] == TEXT
    assert (first["rule"]["category"]["id"], first["rule"]["issueType"]) == ("TYPOS", "misspelling")


def test_offsets_hold_across_paragraphs_and_batches(server):
    text = "".join(f"{number} {TEXT}.\r\n\r\n" for number in range(600)) + f"{TEXT}.\n{TEXT}."
    assert server.flagged(text) == MISTAKES * 602


def test_languages_list_each_locale(server):
    listed = json.loads(server.ask(path="/v2/languages", method="GET").text)
    assert {"ar", "ar-SA", "ar-EG", "ar-MA", "en-US"} <= {language["longCode"] for language in listed}


@pytest.mark.parametrize("language", ["auto", "ar", "ar-EG", "ar_SA", "en-US"])
def test_arabic_is_checked_under_any_label_that_clients_give_it(server, language):
    assert server.flagged(TEXT, language=language) == MISTAKES


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("auto", "Their is a mistake  here , and there."),
        ("auto", "امروز هوا خیلی خوب است و ما به مدرسه می‌رویم تا کتاب‌های تازه را بخوانیم."),
        ("fa", TEXT),
        ("en-US", "Their is a mistake  here , and there."),
        ("ar", ""),
    ],
)
def test_other_languages_get_no_matches(server, language, text):
    assert server.matches(text=text, language=language) == []


def test_a_query_serves_as_a_form(server):
    answer = server.ask(path="/v2/check?" + urlencode({"language": "ar", "text": TEXT}), method="GET")
    assert server.spans(TEXT, json.loads(answer.text)["matches"]) == MISTAKES


@pytest.mark.parametrize("start", ["1+1 & 50%25 ", "x&language=en ", "a=b&c=d "])
def test_the_unencoded_form_of_libreoffice(server, start):
    text = start + TEXT
    assert server.spans(text, server.matches(f"text={text}&language=ar-SA")) == MISTAKES


def test_a_form_typed_for_curl(server):
    assert server.spans(TEXT, server.matches(f"text={TEXT.replace(' ', '+')}&language=ar")) == MISTAKES
    assert server.spans(TEXT, server.matches(f"text={TEXT}&disabledCategories=hamza&language=ar")) == [
        "المدرسه"
    ]


def test_the_mislabelled_form_of_texstudio(server):
    matches = server.matches(f"language=<none>&text={quote(TEXT)}\n", {"Content-Type": "text/json"})
    assert server.spans(TEXT, matches) == MISTAKES


def test_markup_is_skipped_but_counted(server):
    parts = [
        {"markup": "<p title='😀 الى'>"},
        {"text": "ذهب الولد "},
        {"markup": "<b>"},
        {"text": "ا"},
        {"markup": "</b>"},
        {"text": "لى"},
        {"markup": "&nbsp;", "interpretAs": " "},
        {"text": "البيت"},
        {"markup": "", "interpretAs": "\n\n"},
        {"text": "ثم كتب "},
        {"markup": "`الى`", "interpretAs": "`الى`"},
        {"text": " في المدرسه"},
    ]
    source = "".join(part.get("text") or part["markup"] for part in parts)
    matches = server.matches(data=json.dumps({"annotation": parts}), language="auto")
    assert server.spans(source, matches) == ["ا</b>لى", "المدرسه"]
    assert matches[0]["replacements"][0]["value"] == "إ</b>لى"


def test_the_two_requests_of_the_browser_add_on_find_each_mistake_once(server):
    text = "\ud83d " + TEXT
    data = json.dumps({"text": text, "metaData": {}})
    assert server.spans(text, server.matches(data=data, mode="allButTextLevelOnly")) == MISTAKES
    assert server.matches(data=data, mode="textLevelOnly") == []


def test_rules_and_categories_can_be_disabled(server):
    rule = server.matches(text=TEXT)[0]["rule"]["id"]
    assert server.flagged(TEXT, disabledRules=f"OTHER,{rule}") == ["المدرسه"]
    assert server.flagged(TEXT, disabledCategories="TEH-MARBUTA") == ["الى"]
    assert server.flagged(TEXT, disabledCategories="TYPOS") == []
    assert server.flagged(TEXT, disabledCategories="DOUBTS,GRAMMAR") == MISTAKES
    assert server.flagged(TEXT, enabledRules=rule, enabledOnly="true") == ["الى"]
    assert server.flagged(TEXT, enabledRules=rule, enabledOnly="false") == MISTAKES


def test_the_language_of_messages(server, checker):
    finding = checker.check(TEXT)[0]

    def message(headers=(), **fields):
        return server.matches(text=TEXT, headers=headers, **fields)[0]["message"]

    assert message() == message({"Accept-Language": "ar-EG,en;q=0.5"}) == finding.message("ar")
    assert message({"Accept-Language": "fr,ar;q=0.5"}) == message(motherTongue="en") == finding.message("en")
    settings.update(language="en")
    assert message({"Accept-Language": "ar"}) == finding.message("en")
    assert message(motherTongue="ar") == finding.message("ar")


def test_changes_to_the_profile_are_noticed(server):
    assert server.flagged(TEXT) == MISTAKES
    dictionary.add(["المدرسه"])
    assert server.flagged(TEXT) == ["الى"]
    settings.update(switched_off=("hamza",))
    assert server.flagged(TEXT) == []


@pytest.mark.parametrize(
    ("before", "markup", "after"),
    [
        ("انظر إلى الصورة ", "![[رسم.png]]", "، ثم أكمل القراءة."),
        ("شغل الأمر ", "`make all`", "."),
        ("اكتب الاسم و", "`id`", " في الجدول."),
        ("راجع الملاحظة ", "[[ملاحظات]]", "، ثم أكمل القراءة."),
        ("انظر إلى الصورة ", "<img src='a.png'>", " في الصفحة التالية."),
    ],
)
def test_a_picture_or_code_that_stands_for_nothing_still_takes_a_place(server, before, markup, after):
    parts = [{"text": before}, {"markup": markup, "interpretAs": ""}, {"text": after + " ثم نام ، وقام."}]
    (match,) = server.matches(data=json.dumps({"annotation": parts}))
    assert match["offset"] > len(before + markup + after)


def test_the_limit_and_the_configuration_are_told(server):
    limit = int(server.ask(path="/v2/maxtextlength", method="GET").text)
    assert server.matches(text="€" * limit, language="fa") == []
    told = json.loads(server.ask(path="/v2/configinfo?language=ar", method="GET").text)
    assert told["parameter"] == {"maxTextLength": limit}
    assert told["software"] == json.loads(server.ask("language=ar&text=a").text)["software"]
    assert datetime.fromisoformat(told["software"]["buildDate"]).year > 1970
    assert server.flagged(TEXT, disabledRules=",".join(rule["ruleId"] for rule in told["rules"])) == []


def test_the_add_on_gets_ids_that_it_takes_for_spelling_and_others_keep_theirs(server, checker):
    text = TEXT + ", ثم نام."
    *misspelt, mark = [finding.rule for finding in checker.check(text)]
    for_add_on = [f"{rule}_SPELLER_RULE" for rule in misspelt]

    def ids(headers=(), **fields):
        return [match["rule"]["id"] for match in server.matches(text=text, headers=headers, **fields)]

    assert ids() == [*misspelt, mark]
    assert ids(useragent="webextension-firefox-ng") == [*for_add_on, mark]
    assert ids({"Origin": "chrome-extension://abc"}, disabledRules=misspelt[0]) == [for_add_on[1], mark]
    assert ids({"Origin": "chrome-extension://abc"}, disabledRules=for_add_on[0]) == [for_add_on[1], mark]
