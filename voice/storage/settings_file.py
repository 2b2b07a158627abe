"""The player's settings, in a file that they may edit too."""

import json
import os
from pathlib import Path

from msgspec.structs import asdict, replace

from voice.dialogue.settings import Settings
from voice.script import read_content
from voice.storage import files
from voice.storage.config_text import ConfigText
from voice.storage.notices import StorageNotices
from voice.storage.options import FORMAT, Options, read_options

# The Keeper changes these unasked, which is no reason to touch a file that has a fault.
_SET_BY_THE_KEEPER = {"first_visit"}


class SettingsFile:
    """`settings.toml`. A change that can't be written yet waits in memory, and still holds."""

    def __init__(self, home: Path, notices: StorageNotices) -> None:
        self._home, self._path, self._notices = home, home / "settings.toml", notices
        self._unwritten: dict[str, object] = {}

    def current(self) -> Settings:
        options = self._read()
        for complaint in options.complaints:
            self._notices.add(complaint)
        return replace(options.values, **self._unwritten)

    def keep(self, changes: dict[str, object]) -> None:
        self._unwritten |= changes
        self.catch_up()

    def catch_up(self) -> None:
        if not self._unwritten:
            return
        try:
            with files.locked(self._home):
                options = self._read()
                if options.complaints and self._unwritten.keys() <= _SET_BY_THE_KEEPER:
                    return
                if options.changeable:
                    contents = options.contents or _default_text()
                    for name, value in self._unwritten.items():
                        contents.set(name, json.dumps(value))
                    files.replace(self._path, contents.encode())
                    self._unwritten.clear()
                else:
                    self._notices.add(options.complaints[0])
        except OSError as error:
            self._notices.write_failed(error)

    def _read(self) -> Options[Settings]:
        return read_options(self._path, Settings, read_content("storage")["settings"]["title"])


def _default_text() -> ConfigText:
    words = read_content("storage")["settings"]
    text = [*(f"# {line}" for line in words["heading"]), f"format = {FORMAT}"]
    for name, value in asdict(Settings()).items():
        comment = [f"# {words['about'][name]}"] if name in words["about"] else []
        text += ["", *comment, f"{name} = {json.dumps(value)}"]
    return ConfigText(os.linesep.join([*text, ""]).encode())
