"""Builds the self-contained app for this system in `dist`, tries it, and packs it.

    python packaging/build_app.py

It needs Python 3.11 or newer, and on Linux binutils and the libraries that Qt needs.
"""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
import venv
from argparse import ArgumentParser
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
LARGEST_MB, LARGEST_ASSETS_MB = 300, 70
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def main() -> None:
    parser = ArgumentParser(description="Build the self-contained app for this system.")
    parser.add_argument(
        "--installed", action="store_true", help='use this Python, which has ".[app]" installed'
    )
    is_installed = parser.parse_args().installed
    _size_within(ROOT / "assets", LARGEST_ASSETS_MB)
    python = Path(sys.executable) if is_installed else _install()
    folders: list[Path | str] = ["--workpath", BUILD / "work", "--distpath", DIST]
    _run(
        python,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level=ERROR",
        *folders,
        ROOT / "packaging/softspell.spec",
    )
    if SYSTEM == "macos":
        app = DIST / "Softspell.app"
        program = app / "Contents/MacOS/softspell"
    else:
        app = DIST / "Softspell"
        program = app / ("softspell.exe" if SYSTEM == "windows" else "softspell")
        (app / "_internal/licences").rename(app / "licences")
    _run(python, ROOT / "packaging/try_app.py", program)
    megabytes = _size_within(app, LARGEST_MB)
    print(f"{_pack(app)}: {megabytes:.0f} MB unpacked")


def _size_within(folder: Path, limit: int) -> float:
    megabytes = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6
    if megabytes > limit:
        raise SystemExit(f"{folder} takes {megabytes:.1f} MB, and the limit is {limit}")
    return megabytes


def _install() -> Path:
    """Return a new Python with Softspell's own libraries and no others, which could stray into the app."""
    venv.create(BUILD / "venv", clear=True, with_pip=True)
    python = BUILD / "venv" / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    _run(python, "-m", "pip", "--quiet", "--disable-pip-version-check", "install", f"{ROOT}[app]")
    return python


def _run(*command: Path | str) -> None:
    # Away from the checkout, so that the installed Softspell is the one that is found.
    BUILD.mkdir(exist_ok=True)
    if status := subprocess.call(command, cwd=BUILD, env=os.environ | {"PYTHONPATH": ""}):
        raise SystemExit(status)


def _pack(app: Path) -> str:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    name = DIST / f"softspell-{version}-{SYSTEM}-{platform.machine().lower()}"
    # Python's zip files keep no links, and the app has some except on Windows.
    return shutil.make_archive(str(name), "zip" if SYSTEM == "windows" else "gztar", DIST, app.name)


if __name__ == "__main__":
    main()
