"""The page: its reply beside the sound device's, the cost of six seats, and a long game's memory.

Run it as `python -m benchmarks.pages reply`, `seats` or `hour`. All of it stays on loopback.
"""

import argparse
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from tests.support.chromium import chromium, open_page, speak, told
from tests.support.command import Running
from tests.support.pages import Browsers, ScriptedPage, serving
from tests.support.quick import hurry
from tests.support.room import FileRoom, sound_of
from tests.support.speech import synth
from voice.script.english import number

_ASKED = "is it saved"
_SETTLING_SECONDS = 45  # The voice that gave the address, and any fitting, end meanwhile.
_LOUD = 0.01
_FIRST_LOUD = f"""() => {{
  const block = played.find((b) => b.left.some((x) => Math.abs(x) > {_LOUD}));
  return block && block.at;
}}"""


def megabytes(game: Running) -> float:
    """Of the program and its children, with shared pages counted once where the system tells."""
    sizes = (process.memory_full_info() for process in game.processes())
    return sum(getattr(size, "pss", size.uss) for size in sizes) / 1e6


def reply(folder: Path, times: int) -> None:
    """From the end of the same words to the first sound of the answer, in turn on each."""
    words, page_ms, device_ms = sound_of(_ASKED), [], []
    with serving(folder / "page") as served, FileRoom(folder / "card") as room, chromium() as web:
        local, page = room.run(), open_page(web, served.url, mouth=True)
        page.click("#alone")
        for game in (local, served):
            game.wait("listening")
        for _ in range(times + 1):
            served.settle(1.0)
            page.evaluate("played.length = 0")
            ended = speak(page, words)
            page_ms.append(page.wait_for_function(_FIRST_LOUD, polling=200).json_value() - ended)
            local.settle(1.0)
            room.say(words)
            mark = len(room.played())
            local.skip()
            local.wait("said")
            local.settle(0.3)
            device_ms.append(np.argmax(np.abs(room.played()[mark:]) > _LOUD) / 48)
        told(page, _ASKED.split()[-1][:4])
    for name, taken in (("Page", page_ms[1:]), ("Sound device", device_ms[1:])):
        print(f"{name}: median {median(taken):.0f} ms, from {min(taken):.0f} to {max(taken):.0f}.")


@contextmanager
def _table(folder: Path) -> Iterator[tuple[Running, ScriptedPage, list[ScriptedPage]]]:
    with serving(folder) as game, Browsers() as browsers:
        host = browsers.join(game.url, "lead")
        game.wait("listening")
        host.speak(synth(_ASKED))
        game.wait("heard")
        for line in ("labyrinth", "start", "draw", "main menu"):
            game.settle()
            host.type(line)
            game.wait("heard", source="keys")
        game.settle()
        time.sleep(_SETTLING_SECONDS)
        alone, before = megabytes(game), len(game.processes())
        seats = [browsers.join(game.url) for _ in range(6)]
        for line in ("new labyrinth", "start"):
            game.settle(1.0)
            host.type(line)
            game.wait("heard", source="keys")
        for seat in seats:
            seat.speak(synth("my keys"))
            seat.until(lambda seat=seat: any(m["type"] == "heard" for m in seat.messages))
            seat.type("my keys")
            seat.until(lambda seat=seat: seat.sound)
        full = megabytes(game)
        print(f"One page: {alone:.0f} MB. With six seats that have spoken: {full:.0f} MB.")
        print(f"Processes: {before} and {len(game.processes())}.")
        yield game, host, seats


def seats(folder: Path, _: int) -> None:
    with _table(folder):
        pass


def hour(folder: Path, minutes: int) -> None:
    """Six seats guess by voice, card after card, and one of them reconnects after each guess."""
    with _table(folder) as (game, host, pages):
        began, reported = time.monotonic(), 0
        for turn in count():
            seat = pages[turn % 6]
            if not host.view["hunting"]:
                between = [
                    line for line in ("rematch", "play again") if line in host.view["choices"]
                ]
                host.type("no" if host.view["asking"] else (*between, "draw")[0])
            time.sleep(12)
            seat.press(keypad=False)
            seat.speak(synth(number(turn * 5 % 9 + 1)))
            time.sleep(8)
            seat.drop()
            seat.connect()
            for page in (host, *pages):
                page.messages.clear()
            if (elapsed := (time.monotonic() - began) / 60) >= min(reported + 5, minutes):
                reported, claims = reported + 5, len(game.events("claim"))
                print(
                    f"{elapsed:.0f} minutes, {claims} claims: {megabytes(game):.0f} MB", flush=True
                )
                if elapsed >= minutes:
                    return


def main() -> None:
    parts = {"reply": (reply, 10), "seats": (seats, 0), "hour": (hour, 60)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("size", nargs="?", type=int, help="replies, or minutes")
    args = parser.parse_args()
    run, usual = parts[args.part]
    with TemporaryDirectory() as name:
        os.environ["LANTERNLESS_HOME"] = name
        hurry(Path(name), speed=260)
        run(Path(name) / "run", args.size or usual)


if __name__ == "__main__":
    main()
