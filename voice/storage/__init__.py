"""Settings, saves and records on a disk that may be full, read-only, shared or switched off."""

from voice.storage.disk_store import DiskStore, home_folder
from voice.storage.options import read_options

__all__ = ["DiskStore", "home_folder", "read_options"]
