from urllib.parse import quote

import pytest

from softspell_gui.documents import review_files

HEADING = "## الطريق الى [البيت](home.md)\n\nالى البيت\n"


def corrected_page(checker, folder, name, link):
    (folder / "my page.md").write_bytes(HEADING.encode())
    (folder / name).write_bytes(link.encode())
    review, _ = review_files(checker, [folder / "my page.md", folder / name])
    return review.corrected_text()


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("a.md", "[هنا](my%20page.md#الطريق-الى-البيت)"),
        ("a.md", "[هنا](<../docs/my page.md#الطريق-الى-البيت-1>)"),
        ("a.md", f"[هنا]: /docs/my-page/#{quote('الطريق_الى_البيت')}"),
        ("a.md", "![[my page#الطريق الى البيت|هنا]]"),
        ("a.md", '{{< ref "my page#الطريق-الى-البيت" >}}'),
        ("a.html", "<a href=https://example.org/page.html?a=1#الطريق-الى-البيت>هنا</a>"),
        ("a.txt", "انظر https://example.org/page#الطريق-الى-البيت."),
    ],
)
def test_a_heading_that_another_file_links_to_stays(every_kind, tmp_path, name, link):
    assert corrected_page(every_kind, tmp_path, name, link) == HEADING.replace("\nالى", "\nإلى")


@pytest.mark.parametrize(
    "link", ["[هنا](#الطريق-الى-البيت)", "[هنا](other.md#الطريق-الى-البيت)", "[هنا](/page#البيت)"]
)
def test_a_link_to_another_heading_changes_nothing(every_kind, tmp_path, link):
    assert corrected_page(every_kind, tmp_path, "a.md", link) == HEADING.replace("الى", "إلى")


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_an_underlined_heading_at_the_start_stays_too(fixed, end):
    page = "الى البيت\n=\n{} [هنا](#الى-البيت)".replace("\n", end)
    assert fixed(page.format("الى"), "markdown") == page.format("إلى")
