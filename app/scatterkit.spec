# PyInstaller's recipe. It bundles the scatterkit that is installed, so `make app` installs it first.
import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.append(SPECPATH)
from notices import packages_in, under_the_gpl, write_notices

found = Analysis(
    ["launch.py"],
    # Both import their own modules by name, when they are first needed.
    hiddenimports=[*collect_submodules("scatterkit"), *collect_submodules("chardet")],
    datas=[
        *collect_data_files("scatterkit"),
        *collect_data_files("chardet"),
        *collect_data_files("simplemma"),
        *collect_data_files("spellchecker"),
    ],
    # Only the Python API needs pandas, and readline is under the GPL.
    excludes=["scatterkit.api", "pandas", "readline", "setuptools", "tkinter"],
)
# OpenCV for Windows loads FFmpeg only to open a video.
found.binaries = [entry for entry in found.binaries if "videoio_ffmpeg" not in entry[0]]
if refused := under_the_gpl(Path(name) for name, _, _ in found.binaries):
    sys.exit(f"These are under the GPL, and must not be bundled: {', '.join(refused)}")
bundled = {Path(source) for _, source, _ in found.pure + found.binaries + found.datas + found.scripts}
# Several libraries look up their own version.
for package in packages_in(bundled):
    for file in package.files:
        if file.match("*.dist-info/METADATA"):
            found.datas.append((str(Path(file)), str(file.locate()), "DATA"))

program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="scatterkit")
COLLECT(program, found.binaries, found.datas, name="scatterkit")
write_notices(bundled, Path(DISTPATH, "scatterkit/licences"))
shutil.copy(Path(SPECPATH, "READ-ME.txt"), Path(DISTPATH, "scatterkit"))
