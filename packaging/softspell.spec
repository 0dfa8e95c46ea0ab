# PyInstaller's recipe for the app. `build_app.py` runs it, with Softspell installed.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import icons
import notices
import pruning

from softspell_gui import ASSETS

work = Path(workpath)
analysis = Analysis(
    [str(ASSETS.parent / "__main__.py")],
    # Both import their modules by name.
    hiddenimports=[*collect_submodules("softspell_gui"), *collect_submodules("attrs"), *collect_submodules("attr")],
    datas=[(ASSETS, "softspell_gui/assets"), *copy_metadata("softspell")],
    excludes=pruning.UNUSED_MODULES,
    optimize=2,
)
binaries, datas = pruning.prune(analysis.binaries, analysis.datas)
datas += notices.collect(binaries + analysis.pure + analysis.scripts, work)
binaries = pruning.shrink(binaries, work / "shrunk")
icon = icons.draw(ASSETS / "softspell.svg", work)
archive = PYZ(analysis.pure)
# This hook loads Qt for every command, to say where its plug-ins are. Only a macOS bundle moves them.
scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_pyside6" or sys.platform == "darwin"]


def program(name, console):
    return EXE(archive, scripts, name=name, console=console, icon=icon, exclude_binaries=True, upx=False)


# Only Windows needs one program for a console and another for a window.
programs = [program("softspell-editor", console=False)] if sys.platform == "win32" else []
programs.append(program("softspell", console=sys.platform != "darwin"))
folder = COLLECT(*programs, binaries, datas, name="Softspell", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Softspell.app",
        icon=icon,
        bundle_identifier="softspell",
        version=version("softspell"),
        info_plist={"CFBundleLocalizations": ["en", "ar"]},
    )
