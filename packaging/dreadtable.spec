# PyInstaller's recipe, for all three systems. `python3 packaging/run.py build` runs it.
import gc
import sys

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
import contents
import notices
from dreadtable import __version__

# The analysis builds a large graph of modules, and collecting garbage meanwhile slows it greatly.
gc.disable()

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
# build.py draws it. PyInstaller turns it into an .ico or an .icns.
ICON = str(contents.ROOT / "build/icon.png") if WINDOWS or MACOS else None
SAVE_TYPE = "org.dreadtable.game"

fonts = [file for font in contents.FONTS for file in collect_data_files(font, includes=["files/*.ttf"])]
found = Analysis(
    ["start.py"],
    pathex=[str(contents.ROOT / "desktop")],
    datas=contents.data() + fonts,
    hiddenimports=contents.modules() + contents.FONTS,
    excludes=contents.UNUSED_MODULES,
)
binaries = [entry for entry in found.binaries if contents.is_wanted(*entry[:2])]
datas = [entry for entry in found.datas if contents.is_wanted(*entry[:2])]
# This hook loads Qt before anything else: before --help, and before the check for the libraries that Qt needs.
scripts = [entry for entry in found.scripts if WINDOWS or MACOS or entry[0] != "pyi_rth_pyside6"]

notice = contents.ROOT / "build/NOTICES.txt"
sources = [source for _, source, _ in (*found.pure, *scripts, *binaries, *datas) if source]
notice.write_text(notices.gather(sources), encoding="utf-8")
datas.append(("dreadtable/_bundled/NOTICES.txt", str(notice), "DATA"))

code = PYZ(found.pure)


def program(name, console):
    return EXE(code, scripts, name=name, console=console, icon=ICON, exclude_binaries=True, upx=False)


programs = [program("dreadtable", console=not (WINDOWS or MACOS))]
if WINDOWS:
    # A Windows program either always has a console or never has one.
    programs.append(program("dreadtable-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="Dreadtable", upx=False)

if MACOS:
    BUNDLE(
        folder,
        name="Dreadtable.app",
        icon=ICON,
        bundle_identifier="org.dreadtable.Dreadtable",
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            # The oldest that the Qt in constraints.txt runs on.
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Dreadtable game",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [SAVE_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": SAVE_TYPE,
                    "UTTypeDescription": "Dreadtable game",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["dread"]},
                }
            ],
        },
    )
