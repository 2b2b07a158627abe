"""Run inside `.venv` as `survey.py ROOT VERSION ENTRY_POINT...`, before pip is.

It makes pip forget each half-installed package, and exits 0 if the project is installed from ROOT.
"""

import csv
import json
import shutil
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path
from urllib.request import url2pathname


def is_whole(info: Path) -> bool:
    """A kill leaves files missing, and a power cut leaves them empty."""
    try:
        rows = list(csv.reader((info / "RECORD").read_text("utf-8").splitlines()))
        filled = [info.parent / path for path, _, size in rows if int(size or 0)]
        return bool(rows) and all(path.suffix == ".pyc" or path.stat().st_size for path in filled)
    except (OSError, ValueError, csv.Error):
        return False


def is_linked(root: Path, version: str, entry_points: list[str]) -> bool:
    """pip notes the folder that it linked. If that has moved, the commands name a lost Python."""
    for found in distributions(name="lanternless"):
        source = json.loads(found.read_text("direct_url.json") or "{}")
        folder = Path(url2pathname(source.get("url", "").removeprefix("file:"))).resolve()
        if source.get("dir_info", {}).get("editable") and folder == root:
            commands = [entry.value for entry in found.entry_points]
            return (found.version, commands) == (version, entry_points)
    return False


if __name__ == "__main__":
    for info in Path(sysconfig.get_path("purelib")).glob("*.dist-info"):
        if not is_whole(info):
            shutil.rmtree(info)
    sys.exit(not is_linked(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
