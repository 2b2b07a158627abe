"""Files in the shape of Vosk's model, with random bytes for its weights."""

import io
import zipfile
from random import Random

from voice.hearing.engines.registry import VOSK

CHUNK = 1 << 16


def files(seed=0, size=4 * CHUNK):
    return {path: Random(f"{seed} {path}").randbytes(size) for path in VOSK.needs}


def zipped(contents, top=f"{VOSK.unpacks_as}/"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in contents.items():
            archive.writestr(zipfile.ZipInfo(top + path), data)
    return buffer.getvalue()


def held_by(folder):
    return {path: (folder / path).read_bytes() for path in VOSK.needs}
