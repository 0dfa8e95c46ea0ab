import json
import shutil

import pytest

from softspell_gui import ASSETS
from softspell_gui.engine.checker import Checker
from softspell_gui.errors import ModelError

FILES = [
    path.name
    for path in (ASSETS / "model").iterdir()
    if path.suffix != ".md" and path.name not in ("history.json", "judge.json")
]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ASSETS / "model", tmp_path / "نموذج")


def test_a_copy_loads_from_anywhere(folder):
    assert Checker(folder).correct("ذهبت الى البيت") == "ذهبت إلى البيت"


@pytest.mark.parametrize("name", FILES)
def test_a_cut_or_missing_file_is_named(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:50])
    with pytest.raises(ModelError, match=name):
        Checker(folder)
    (folder / name).unlink()
    with pytest.raises(ModelError, match=name):
        Checker(folder)


@pytest.mark.parametrize("name", ["network.onnx", "gap.onnx", "graph-nodes.npy", "ranker.npz"])
def test_a_garbled_file_is_one_line(folder, name):
    (folder / name).write_bytes(b"\xff" * (folder / name).stat().st_size)
    with pytest.raises(ModelError, match=r"\A.*damaged model.*\Z"):
        Checker(folder).check("تعمل الحكةمة على تحسين الخدمات.")


def test_a_newer_format_is_refused(folder):
    manifest = json.loads((folder / "model.json").read_text(encoding="utf-8"))
    (folder / "model.json").write_text(json.dumps(manifest | {"format": 99}), encoding="utf-8")
    with pytest.raises(ModelError, match="newer Softspell"):
        Checker(folder)


def test_the_assets_stay_within_seventy_megabytes():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) <= 70_000_000
