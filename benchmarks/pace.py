"""How quickly the whole program answers, and what it costs, against a real sound server."""

import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.corpus import Clip
from benchmarks.table import met, show
from tests.support.command import Running
from tests.support.output_recorder import OutputRecorder
from tests.support.room import Room, sound_of

TRIES = 12
GIVE_UP = 1.5  # A word that gets no reply counts as this many seconds.
IDLE_SECONDS = 20
MEGABYTES = {"whisper": 900, "vosk": 350}
TWO = ("play", "labyrinth", "--players", "falcon,tiger")


def measure(recogniser: str, clips: Sequence[Clip]) -> list[list[str]]:
    numbers = [sound_of(clip.path) for clip in clips if clip.kind == "digit"][:TRIES]
    with TemporaryDirectory() as folder, Room(Path(folder)) as room:
        home = Path(folder, "home")
        home.mkdir()
        (home / "settings.toml").write_text("ambience_volume = 0\n", encoding="utf-8")
        room.env["LANTERNLESS_HOME"] = str(home)
        mic, speaker = room.record("mic"), room.record()
        launch = median(_launch(room, speaker, recogniser) for _ in range(3))
        game = room.run(*TWO, "--recogniser", recogniser)
        game.wait("listening")
        idle, cuts = _idle(game), _cuts(room, game, mic, speaker, numbers)
        game.end()
        game = room.run("--recogniser", recogniser)
        replies = _replies(room, game, mic, speaker, numbers)
        memory = sum(process.memory_full_info().pss for process in game.processes()) / 1e6
    figures = (
        ("End of a one-word answer to the reply, median", 1000 * median(replies), 500, "ms"),
        ("A player's voice to the Keeper's silence, median", 1000 * median(cuts), 200, "ms"),
        ("Launch to greeting", 1000 * launch, 2000, "ms"),
        ("Waiting in a quiet room", idle, 5, "% of a core"),
        ("Memory, all processes", memory, MEGABYTES[recogniser], "MB"),
    )
    return [
        [
            what,
            f"{figure:.{int(figure < 20)}f} {unit}".replace(" %", "%"),
            f"{target}: {met(figure <= target)}",
        ]
        for what, figure, target, unit in figures
    ]


def report(rows: list[list[str]]) -> None:
    show("Speed and memory", ["What", "Measured", "Target"], rows)


def _launch(room: Room, tape: OutputRecorder, recogniser: str) -> float:
    game = room.run("--recogniser", recogniser)
    game.wait("listening")
    seconds = game.until(lambda: tape.loud(game.launched).tolist(), "a sound")[0] - game.launched
    game.end()
    return float(seconds)


def _idle(game: Running) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in game.processes())

    game.settle(2)
    before = used()
    time.sleep(IDLE_SECONDS)
    return 100 * (used() - before) / IDLE_SECONDS


def _cuts(
    room: Room,
    game: Running,
    mic: OutputRecorder,
    speaker: OutputRecorder,
    words: Sequence[np.ndarray],
) -> list[float]:
    """A stray number in the middle of a sentence. The Keeper's last sound before it goes on."""
    cuts = []
    for word in words:
        game.skip()
        game.type("rules")
        game.wait("said", having="Count the chests")
        time.sleep(0.3)
        before = time.time()
        room.say(_cut(word))
        game.wait("quiet", cut_off=True)
        game.wait("said")
        game.wait("said", "quiet")
        began = mic.loud(before, above=-35)[0]
        sounding = np.concatenate([[began], speaker.loud(began), [np.inf]])
        cuts.append(sounding[np.flatnonzero(np.diff(sounding) > 0.25)[0]] - began)
    return cuts


def _replies(
    room: Room,
    game: Running,
    mic: OutputRecorder,
    speaker: OutputRecorder,
    numbers: Sequence[np.ndarray],
) -> list[float]:
    """Numbers in practice, where each gets a verdict at once."""
    game.wait("listening")
    game.type("practice")
    waits = []
    for number in numbers:
        game.skip()
        game.type("next card")
        game.type("walk the card")
        game.type("my keys")
        game.wait("heard", text="my keys")
        game.wait("quiet", cut_off=False)
        game.settle(1)
        before = time.time()
        room.say(_cut(number))
        time.sleep(GIVE_UP)
        ended = mic.loud(before, above=-35)[-1]
        waits.append(min([*(speaker.loud(ended) - ended), GIVE_UP]))
    return waits


def _cut(word: np.ndarray) -> np.ndarray:
    """At one level, so that a threshold finds its two ends, and with no wait before it."""
    word = word * (0.5 / np.abs(word).max())
    return np.asarray(word[max(0, np.flatnonzero(abs(word) > 0.02)[0] - 2400) :], np.float32)
