import pytest

from softspell_gui.engine.graph.nonsense import is_nonsense
from softspell_gui.engine.networks.model import SHIPPED, Model

ARABIC = "ذهب الولد الى المدرسه في الصباح، ثم عاد إلى البيت وقرأ كتابا."


@pytest.fixture(scope="module")
def reads_as_nonsense():
    channel = Model.load(SHIPPED).channel
    return lambda text, encoding: is_nonsense(text.encode(encoding).decode("cp1256"), channel)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("오늘은 날씨가 좋아서 친구와 함께 공원에 갔습니다.", "euc-kr"),
        ("今天天氣很好，我和朋友一起去公園散步，然後回家吃飯。", "big5"),
        ("Сегодня хорошая погода, и мы пошли гулять в парк.", "koi8-r"),
        ("Сегодня хорошая погода, и мы пошли гулять в парк.", "cp1251"),
        ("Die Mädchen hören größere Geräusche.", "latin-1"),
        (ARABIC, "iso-8859-6"),
        (ARABIC, "utf-8"),
    ],
)
def test_another_encoding_is_nonsense(reads_as_nonsense, text, encoding):
    assert reads_as_nonsense(text, encoding)


@pytest.mark.parametrize(
    "text",
    [
        ARABIC,
        "ما بايد فردا صبح زود حرکت کنيم و به خانه برگرديم.",
        "Le café est fermé à côté du musée.",
        "استخدم وGoogle والـAPI معا.",
        "زمبوليت",
        "",
    ],
)
def test_windows_1256_is_not(reads_as_nonsense, text):
    assert not reads_as_nonsense(text, "cp1256")
