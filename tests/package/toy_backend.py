"""A build backend for a toy project, so that setting up can be tested with no network."""

import zipfile
from pathlib import Path


def make_wheel(folder, name, contents, entry_points="", version=1):
    info, wheel = f"{name}-{version}.dist-info", f"{name}-{version}-py3-none-any.whl"
    contents = contents | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": entry_points,
    }
    record = "".join(f"{path},,{len(text.encode())}\n" for path, text in contents.items())
    with zipfile.ZipFile(Path(folder) / wheel, "w") as archive:
        for path, text in (contents | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n"}).items():
            archive.writestr(path, text)
    return wheel


def build_editable(folder, config_settings=None, metadata_directory=None):
    command = "[console_scripts]\nlanternless = voice:main\n"
    return make_wheel(folder, "lanternless", {"_lanternless.pth": str(Path.cwd())}, command)
