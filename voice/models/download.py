"""Fetching a recipe's sources. A broken download resumes if the file is still the same one."""

import hashlib
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests

from voice.models.manifest import checksum
from voice.models.recipe import (
    Consent,
    Declined,
    HubFile,
    ModelUnavailable,
    Progress,
    Recipe,
    Report,
    Url,
)

ANSWER_SECONDS = 15.0  # Enough for a slow server, and no wait at all where there is no network.
STALL_SECONDS = 30.0  # Longer rides out a poor line, but is slower to try again.
MOST_BYTES = 4_000_000_000
_FRUITLESS_TRIES = 3


@dataclass(frozen=True)
class _Remote:
    url: str
    patience: float


class _Failed(Exception):
    """The cause, as a clause."""


class _Broken(_Failed):
    """The transfer began, so another try may finish it."""


def gather(recipe: Recipe, folder: Path, report: Report, consent: Consent) -> dict[str, Path]:
    """Each source by name: where it already lies on this machine, or downloaded to the folder."""
    meter = _ProgressMeter(recipe, report, consent)
    files = {}
    try:
        for source in recipe.sources:
            place = _locate(source)
            if isinstance(place, _Remote):
                meter.check_consent()
                place = _download(place, folder / source.name, meter.show)
            meter.finished += place.stat().st_size
            files[source.name] = place
    except _Failed as cause:
        raise ModelUnavailable(
            f"I can't fetch {recipe.title}: {cause}. Check the connection and try again, "
            "or copy the model here and use: lanternless models install."
        ) from cause
    return files


class _ProgressMeter:
    def __init__(self, recipe: Recipe, report: Report, consent: Consent) -> None:
        self.finished = 0
        self._recipe, self._report, self._consent = recipe, report, consent
        self._told: int | None = None

    def check_consent(self) -> None:
        if not self._consent(self._recipe):
            raise Declined(f"I won't fetch {self._recipe.title}.")

    def show(self, size: int) -> None:
        self.check_consent()
        if self._told is None:
            self._told = 0
            self._report(Progress(self._recipe, "starting"))
        percent = min(9, (self.finished + size) // (self._recipe.megabytes * 100_000)) * 10
        if percent > self._told:
            self._told = percent
            self._report(Progress(self._recipe, "downloading", percent))


def _locate(source: Url | HubFile) -> Path | _Remote:
    if isinstance(source, HubFile):
        return _on_hub(source)
    address = source.address
    if address.lower().startswith(("http://", "https://")):
        return _Remote(address, ANSWER_SECONDS)
    if address.lower().startswith("file:"):
        address = url2pathname(urlsplit(address).path)
    if not Path(address).is_file():
        raise ModelUnavailable(f"There is no file {address}. Correct or unset {source.moved_by}.")
    return Path(address)


def _on_hub(source: HubFile) -> Path | _Remote:
    # Imported late: it is slow to load, and reads its environment variables as it does.
    from huggingface_hub import constants, hf_hub_url, try_to_load_from_cache

    cached = try_to_load_from_cache(source.repo, source.path, revision=source.revision)
    if isinstance(cached, str):
        return Path(cached)
    if constants.HF_HUB_OFFLINE:
        raise _Failed("HF_HUB_OFFLINE is set")
    url = hf_hub_url(source.repo, source.path, revision=source.revision)
    return _Remote(url, max(constants.HF_HUB_DOWNLOAD_TIMEOUT, ANSWER_SECONDS))


def _download(remote: _Remote, path: Path, show: Callable[[int], None]) -> Path:
    """The path's name carries the URL's hash, so a moved source never joins an old part."""
    path = path.parent / hashlib.sha256(remote.url.encode()).hexdigest()[:12] / path.name
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name("part")
    furthest = fruitless = 0
    while not path.exists():
        try:
            _transfer(remote, part, show)
            part.replace(path)
        except _Broken:
            reached = _size(part)
            fruitless = 0 if reached > furthest else fruitless + 1
            furthest = max(furthest, reached)
            if fruitless == _FRUITLESS_TRIES:
                raise
    return path


def _size(part: Path) -> int:
    return part.stat().st_size if part.exists() else 0


def _transfer(remote: _Remote, part: Path, show: Callable[[int], None]) -> None:
    tag, have = part.with_name("tag"), _size(part)
    known = tag.read_text("ascii", "replace") if have and tag.exists() else ""
    resuming = known.isascii() and known.isprintable() and known.strip()
    asked = {"Range": f"bytes={have}-", "If-Range": known.strip()} if resuming else {}
    with _request(remote, asked) as response:
        span = response.headers.get("Content-Range", "")
        joins = span.startswith(f"bytes {have}-") and _validator(response) == known
        if response.status_code in (206, 416) and not joins:
            part.unlink(missing_ok=True)
            raise _Broken("the server sent the wrong part of the file")
        if response.status_code not in (200, 206):
            raise _Failed(f"{_host(remote)} answered with error {response.status_code}")
        if response.status_code == 200:
            part.write_bytes(b"")
            tag.write_text(_validator(response), "ascii", "replace")
        _receive(response, part, show)
    promised = _promised_checksum(response)
    if promised and promised != checksum(part):
        part.unlink()
        raise _Failed("the file arrived damaged")


def _receive(response: requests.Response, part: Path, show: Callable[[int], None]) -> None:
    size = part.stat().st_size
    show(size)
    try:
        with part.open("ab") as file:
            for chunk in response.iter_content(1 << 16):
                size += file.write(chunk)
                if size > MOST_BYTES:
                    raise _Failed(f"the file is over {MOST_BYTES // 10**9} gigabytes")
                show(size)
    except requests.RequestException as error:
        raise _Broken("the download broke off") from error


def _request(remote: _Remote, headers: dict[str, str]) -> requests.Response:
    """Ask on a thread, because no timeout covers looking up a name."""
    answer: Future[requests.Response] = Future()
    headers = {**headers, "Accept-Encoding": "identity"}
    timeout = (ANSWER_SECONDS, max(STALL_SECONDS, remote.patience))

    def ask() -> None:
        try:
            got = requests.get(remote.url, headers=headers, timeout=timeout, stream=True)
            answer.set_result(got)
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    try:
        return answer.result(remote.patience)
    except requests.exceptions.SSLError as error:
        raise _Failed(f"the certificate of {_host(remote)} is not trusted") from error
    except (OSError, ValueError) as error:
        raise _Failed(f"{_host(remote)} can't be reached") from error


def _validator(response: requests.Response) -> str:
    etag = response.headers.get("ETag", "W/")
    return response.headers.get("Last-Modified", "") if etag.startswith("W/") else etag


def _promised_checksum(response: requests.Response) -> str:
    """Hugging Face gives a large file's SHA-256 before it redirects to it."""
    for step in (*response.history, response):
        if found := re.fullmatch(r'"?([0-9a-f]{64})"?', step.headers.get("X-Linked-Etag", "")):
            return found[1]
    return ""


def _host(remote: _Remote) -> str:
    return remote.url.split("/")[2].rpartition("@")[2] if "//" in remote.url else remote.url
