"""What a model is made from, and what is told while it is made."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal


class ModelUnavailable(Exception):
    """A model can't be had. The message is one line, with the cause and the cure.

    `detail` is what a library said, which is worth printing but not reading aloud.
    """

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(f"{message} ({detail})" if detail else message)
        self.plain, self.detail = message, detail


class Declined(ModelUnavailable):
    """The player does not want the download."""


@dataclass(frozen=True)
class Url:
    """A file on the web. The environment variable `moved_by` may give another URL, or a path."""

    url: str
    moved_by: str = ""

    @property
    def name(self) -> str:
        return PurePosixPath(self.url).name

    @property
    def address(self) -> str:
        return os.environ.get(self.moved_by, "").strip() or self.url


@dataclass(frozen=True)
class HubFile:
    """A file in a Hugging Face repository, as it was at the commit that we tested."""

    repo: str
    path: str
    revision: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Recipe:
    """How to make a model.

    `title` is spoken in mid-sentence. `build` gets the sources by file name, which it must leave
    as they are, and an empty folder to fill. `needs` are paths that the result must hold. A model
    built by another `version` is built again. A model that is used just as it is published names
    its folder in `unpacks_as`, so that a person can unpack it by hand.
    """

    name: str
    title: str
    megabytes: int
    sources: tuple[Url | HubFile, ...]
    build: Callable[[Mapping[str, Path], Path], None]
    needs: tuple[str, ...]
    version: int = 1
    unpacks_as: str = ""

    def fits(self, folder: Path) -> bool:
        return all((folder / path).exists() for path in self.needs)


@dataclass(frozen=True)
class Progress:
    """A step in installing. `starting` precedes the first byte, and `downloading` each tenth.

    `waiting` means that another copy of the program is installing this model, and `damaged` that
    the installed one failed its checksums.
    """

    recipe: Recipe
    stage: Literal["damaged", "waiting", "starting", "downloading", "building", "done"]
    percent: int = 0


Report = Callable[[Progress], None]
Consent = Callable[[Recipe], bool]  # Asked before a download, and again all through it.
