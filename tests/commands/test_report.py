from pathlib import Path

import pytest
from lxml import html

TEXT = "ذهب الولد الى المدرسه.\n\nعاد الولد الى البيت (ثم نام.\n"


def texts(page, style):
    return [each.text_content() for each in page.find_class(style)]


def marked(page, style):
    return [each.text_content() for each in page.xpath(f"//p[@class='text']/span[@class='{style}']")]


@pytest.mark.parametrize(("language", "direction", "kind"), [("en", "ltr", "Hamza"), ("ar", "rtl", "الهمزة")])
def test_a_page_has_the_text_a_chart_and_the_frequent_rules(softspell, write, language, direction, kind):
    assert softspell("report", str(write("a.txt", TEXT)), "-o", "a.html", "--language", language).status == 0
    page = html.fromstring(Path("a.html").read_text(encoding="utf-8"))
    assert (page.get("lang"), page.get("dir")) == (language, direction)
    assert texts(page, "figure") == ["10", "3", "1", "30.0"]
    assert marked(page, "mistake") == ["الى", "المدرسه", "الى"]
    assert marked(page, "fix") == ["إلى", "المدرسة", "إلى"]
    assert marked(page, "doubt") == ["("]
    assert [each.get("width") for each in page.xpath("//td[@bgcolor='#c62828']")] == ["98%", "49%"]
    assert page.xpath("//h3")[0].text_content() == f"1. {kind} (2)"
    assert "ذهب الولد الى" in texts(page, "example")[0]


def test_the_users_text_stays_text_and_the_page_loads_nothing(softspell, write):
    markup = '<script>alert(1)</script> <img src="a.png"> &amp;'
    page = html.fromstring(softspell("report", str(write("a&lt;.txt", f"ذهب الى {markup}\x07\n"))).text)
    assert not page.xpath("//script | //img | //link | //*[@src or @href]")
    assert texts(page, "text")[0].endswith(markup)
    assert page.findtext(".//title").endswith("a&lt;.txt")


def test_markup_is_left_out(softspell, write):
    page = html.fromstring(
        softspell("report", str(write("a.md", "# خبر\n\nذهب **الى** [البيت](a.md).\n"))).text
    )
    assert texts(page, "text") == ["خبر", "ذهب الى\u2009إلى البيت."]


def test_standard_input_gives_the_page_of_the_file(softspell, write):
    text = "زار الوفد أميركا.\n\nوصل الى أمريكا.\n\nثم غادر أمريكا."
    piped, read = softspell("report", stdin=text), softspell("report", str(write("a.txt", text)))
    assert texts(html.fromstring(piped.text), "text") == texts(html.fromstring(read.text), "text")
    assert marked(html.fromstring(piped.text), "doubt") == ["أميركا"]


def test_a_folder_is_counted_together(softspell, write):
    write("class/a.txt", TEXT), write("class/b.txt", TEXT)
    page = html.fromstring(softspell("report", "class").text)
    assert texts(page, "figure")[:2] == ["20", "6"]
    assert [each.text_content() for each in page.xpath("//h2")][-2:] == ["a.txt", "b.txt"]


def test_a_faultless_or_empty_text_says_so(softspell):
    assert "Nothing was found." in softspell("report", stdin="").text


def test_it_never_replaces_its_input_or_writes_a_page_about_nothing(softspell, write):
    path = write("a.html", f"<p>{TEXT}</p>")
    assert softspell("report", "a.html", "-o", "./a.html").status == 2
    assert path.read_text(encoding="utf-8") == f"<p>{TEXT}</p>"
    assert softspell("report", "missing.txt", "-o", "b.html").status == 2
    assert not Path("b.html").exists()
