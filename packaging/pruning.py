"""Leaves out of the app what Softspell never loads."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

# A file's name in the app, where it comes from, and PyInstaller's word for its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    # Readline is under the GPL.
    *("readline", "curses", "pdb", "pydoc", "doctest", "unittest", "tkinter", "xmlrpc", "lzma", "bz2"),
    "multiprocessing",
    # Nothing leaves the machine, so nothing needs OpenSSL. Python has its own code for each hash.
    *("ssl", "_ssl", "_hashlib"),
    *("PIL", "setuptools", "websockets", "yaml", "psutil", "pandas", "matplotlib", "onnx"),
    *("lxml.html", "lxml.isoschematron", "lxml.objectify", "lxml.sax", "lxml.builder"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
]
_QT_PLUGIN = re.compile(r"PySide6/(Qt/)?plugins/")
_USED_QT_PLUGIN = re.compile(
    r"/(styles|printsupport|iconengines|wayland-decoration-client)/"
    r"|/(lib)?(q(svg|xcb|wayland.*|offscreen|windows|cocoa|xdgdesktopportal)|xdg-shell|(compose|ibus)plat\w+)\.\w+$"
)
_UNUSED_DATA = re.compile(
    r"/translations/qt(?!base_ar\.qm)[^/]*$|\.dist-info/(?!METADATA$)|^docx/templates/default-docx"
)
# Every Linux desktop has these. Copies from the builder's system would clash with its drivers and settings.
_DESKTOP_LIBRARY = re.compile(
    r"lib(stdc\+\+|gcc_s|z|zstd|X11|X11-xcb|Xau|Xdmcp|fontconfig|freetype|glib-2\.0|gthread-2\.0|dbus-1|cups|gssapi_krb5|brotlidec)\.so"
)


def prune(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    kept = _loaded(binaries)
    gone = {_posix(name) for name, _, _ in binaries} - {_posix(name) for name, _, _ in kept}

    def is_used(name: str, source: str, kind: str) -> bool:
        return not (_UNUSED_DATA.search(_posix(name)) or (kind == "SYMLINK" and _posix(source) in gone))

    return kept, [entry for entry in datas if is_used(*entry)]


def shrink(binaries: list[Entry], folder: Path) -> list[Entry]:
    if sys.platform != "linux":
        return binaries
    return [(name, str(_shrunk(Path(source), folder / name)), kind) for name, source, kind in binaries]


def _loaded(binaries: list[Entry]) -> list[Entry]:
    """Return Python, its extension modules, the plug-ins in use, and the libraries that these need."""
    waiting = [entry for entry in binaries if _is_loaded_by_name(entry)]
    kept = set(waiting)
    while waiting:
        needed = {Path(library).name.lower() for library in _linked_libraries(waiting.pop()[1])}
        found = {
            entry
            for entry in binaries
            if Path(entry[0]).name.lower() in needed and not _DESKTOP_LIBRARY.match(entry[0])
        }
        waiting += found - kept
        kept |= found
    return sorted(kept)


def _linked_libraries(binary: str) -> list[str]:
    if sys.platform != "linux":
        return [name for name, _ in get_imports(binary)]
    # There PyInstaller asks ldd, which also lists what the desktop's own libraries need.
    return re.findall(r"NEEDED +(\S+)", subprocess.check_output(["objdump", "-p", binary], text=True))


def _is_loaded_by_name(entry: Entry) -> bool:
    name, _, kind = entry
    if _QT_PLUGIN.match(_posix(name)):
        return bool(_USED_QT_PLUGIN.search(_posix(name)))
    return kind == "EXTENSION" or bool(re.match(r"(lib)?python|onnxruntime.*providers", name, re.IGNORECASE))


def _shrunk(library: Path, target: Path) -> Path:
    """Return the library without what only a debugger reads."""
    # Those that a wheel has renamed and patched do not survive stripping.
    if library.parent.suffix == ".libs":
        return library
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(library, target)
    subprocess.run(["strip", "--strip-unneeded", target], check=True, capture_output=True)
    return target


def _posix(name: str) -> str:
    return name.replace("\\", "/")
