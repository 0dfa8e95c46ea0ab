"""Gathers the licence of everything that goes into the app."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from pruning import Entry

_HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS|ThirdPartyNotices")


def collect(contents: list[Entry], work: Path) -> list[Entry]:
    """Return the files of the app's `licences` folder. `contents` are its modules and binaries, unshrunk."""
    sources = {Path(source).resolve() for _, source, _ in contents if source}
    files = {path.name: path for path in (_HERE / "licences").iterdir()}
    listed = []
    for package in distributions():
        own = {Path(str(file.locate())).resolve() for file in package.files or ()}
        if own & sources:
            listed.append(f"{package.name} {package.version}: {_licence_name(package)}\n")
            files |= {f"{package.name}/{name}": path for name, path in _licence_files(package)}
            sources -= own
    files["Python/LICENSE.txt"] = _python_licence()
    files |= {
        f"{name}/copyright": Path("/usr/share/doc", name, "copyright") for name in _debian_packages(sources)
    }
    files["packages.txt"] = work / "packages.txt"
    files["packages.txt"].write_text("".join(sorted(listed, key=str.lower)), encoding="utf-8")
    return [(f"licences/{name}", str(path), "DATA") for name, path in files.items()]


def _licence_name(package: Distribution) -> str:
    about = package.metadata
    classifiers = [each.split(" :: ")[-1] for each in about.get_all("Classifier", []) if "License ::" in each]
    names = [*about.get_all("License-Expression", []), *classifiers, *about.get_all("License", [])]
    return str(names[0]).splitlines()[0] if names else "see its folder"


def _licence_files(package: Distribution) -> Iterator[tuple[str, Path]]:
    for file in package.files or ():
        if "licenses" in file.parts or (len(file.parts) == 2 and _LICENCE_FILE.match(file.name)):
            yield "-".join(part for part in file.parts[1:] if part != "licenses"), Path(str(file.locate()))


def _python_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(path for folder in folders for path in folder.glob("LICENSE*.txt"))


def _debian_packages(files: set[Path]) -> set[str]:
    """Return the system's packages that the libraries among these files come from."""
    patterns = [f"*/{file.name}" for file in files if file.name.startswith("lib") and ".so" in file.suffixes]
    if not (patterns and shutil.which("dpkg-query")):
        return set()
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    # A package's line names its architecture, as in "libffi8:amd64: /usr/lib/...".
    return set(re.findall(r"^([\w.+-]+):\w+: ", owners, re.MULTILINE))
