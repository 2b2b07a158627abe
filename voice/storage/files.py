"""Reading within a limit, and writing so that a power cut leaves the old or the new."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from zlib import crc32

from filelock import BaseFileLock, FileLock

KEPT_DAMAGED = 20  # Enough to look into a fault, without filling the disk.
_LOCK_SECONDS = 2  # Outlasts another copy's write. The Keeper is silent while it waits.


class TooLarge(OSError):
    """A file is over its limit of size."""


def read(path: Path, limit: int) -> bytes:
    """A file's bytes. Raises `TooLarge` without reading, and never waits on a pipe or device."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "not a plain file", str(path))
    if status.st_size > limit:
        raise TooLarge(errno.EFBIG, "too large", str(path))
    return path.read_bytes()


def sync(file: IO[bytes]) -> None:
    """Return only when the file's bytes are on the disk."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # There, fsync stops at the drive's own cache.
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder != folder.parent:
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def replace(path: Path, data: bytes) -> None:
    """Write a whole file. The caller holds the lock that guards it."""
    path = Path(os.path.realpath(path))
    make_folder(path.parent)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only", str(path))
    draft = path.with_suffix(".tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            sync(file)
        with suppress(OSError):
            shutil.copymode(path, draft)
        move(draft, path)
    finally:
        remove(draft)


def move(path: Path, target: Path) -> None:
    """Rename a file. Windows refuses while even a virus scanner has it open, so try again."""
    make_folder(target.parent)
    for tries_left in reversed(range(10 if sys.platform == "win32" else 1)):
        try:
            path.replace(target)
            break
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(0.05)
    _sync_folder(target.parent)


def remove(path: Path) -> None:
    """Delete a file, if that can be done."""
    with suppress(OSError):
        path.unlink()


def back_up_damaged(home: Path, path: Path, data: bytes) -> None:
    """Keep a damaged file's bytes, where nothing reads them again."""
    copy = home / "damaged" / f"{path.stem}-{crc32(data):08x}{path.suffix}"
    replace(copy, data)
    with suppress(OSError):
        others = sorted(set(copy.parent.iterdir()) - {copy}, key=lambda p: -p.stat().st_mtime)
        for old in others[KEPT_DAMAGED - 1 :]:
            remove(old)


def take_lock(path: Path, seconds: float = 0) -> BaseFileLock:
    """A lock of the system's, which dies with its process. Raises `TimeoutError` if it is held."""
    make_folder(path.parent)
    lock = FileLock(path, thread_local=False)
    lock.acquire(timeout=seconds, poll_interval=0.005)
    return lock


@contextmanager
def locked(home: Path) -> Iterator[None]:
    """Hold the settings and records against other copies of the program, for a moment."""
    lock = take_lock(home / ".lock", _LOCK_SECONDS)
    try:
        yield
    finally:
        lock.release()


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some file systems can't, and don't need to.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
