"""How quickly the whole program answers, and what it costs, against a real sound server."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.conditions import BABBLE
from benchmarks.corpus import Clip
from benchmarks.release import Checkout
from benchmarks.table import met, show
from tests.support.command import ROOT, Running
from tests.support.output_recorder import OutputRecorder
from tests.support.room import Room, sound_of

TRIES = 12
GIVE_UP = 1.5  # A word that gets no reply counts as this many seconds.
IDLE_SECONDS = 15
UNFORESEEN = "I wonder which of us is winning at the moment"  # No grammar has it.
MEGABYTES = {"whisper": 900, "vosk": 350}
TWO = ("play", "labyrinth", "--players", "falcon,tiger")
COMMAND = "End of a one-word command to the reply's first word, median"
ANSWER = "End of a one-word answer to the reply's first sound, median"
IDLE = "Waiting in a quiet room"
BESIDE_RELEASE = ((COMMAND, " ms", 0.6), (ANSWER, " ms", 0.6), (IDLE, "% of a core", 0.5))
BABBLE_DB = -33  # About 10 dB under the players of these trials.


@contextmanager
def _room(checkout: Checkout) -> Iterator[tuple[Room, Callable[..., Running]]]:
    """A room with the ambience off, and a way to start this checkout in it."""
    with TemporaryDirectory() as folder, Room(Path(folder)) as room:
        home = Path(folder, "home")
        home.mkdir()
        (home / "settings.toml").write_text("ambience_volume = 0\n", encoding="utf-8")
        room.env |= {"LANTERNLESS_HOME": str(home), **checkout.env}
        yield (
            room,
            lambda *words: room.run(
                *words, "--recogniser", checkout.recogniser, root=checkout.root
            ),
        )


def beside_release(checkout: Checkout, clips: Sequence[Clip]) -> dict[str, float]:
    with _room(checkout) as (room, start):
        mic, speaker, game = room.record("mic"), room.record(), start()
        answers = _replies(room, game, mic, speaker, _some(clips, "digit"))
        commands = _commands(room, game, mic, speaker, _some(clips, "command"))
        game.end()
        game = start(*TWO)
        game.wait("listening")
        game.type("stop talking")
        return {COMMAND: 1000 * median(commands), ANSWER: 1000 * median(answers), IDLE: _idle(game)}


def reading_amid_babble(checkout: Checkout, folder: Path) -> float:
    """How many times as long the same card takes, with babble that began six seconds before."""
    noise, seconds = np.tile(sound_of(folder / BABBLE), 4), []
    for gain in (0, 10 ** (BABBLE_DB / 20) / noise.std()):
        with _room(checkout) as (room, start):
            game = start(*TWO, "--seed", "1")
            game.wait("listening")
            game.type("stop talking")
            babble = room.play_behind(noise * gain)
            time.sleep(6)
            game.skip()
            game.type("draw")
            began = game.wait("heard", text="draw")["t"]
            game.wait("card_drawn")
            game.wait("said", having="chest")
            seconds.append(game.wait("quiet", cut_off=False)["t"] - began)
            babble.kill()
            babble.wait()
    return float(seconds[1] / seconds[0])


def _some(clips: Sequence[Clip], kind: str) -> list[np.ndarray]:
    return [sound_of(clip.path) for clip in clips if clip.kind == kind][:TRIES]


def measure(recogniser: str, clips: Sequence[Clip]) -> list[list[str]]:
    with _room(Checkout("now", ROOT, recogniser)) as (room, start):
        mic, speaker = room.record("mic"), room.record()
        launch = median(_launch(room, speaker, recogniser) for _ in range(3))
        game = start(*TWO)
        game.wait("listening")
        cuts = _cuts(room, game, mic, speaker, _some(clips, "digit"))
        game.settle()
        room.say(UNFORESEEN)
        game.settle(2)
        memory = sum(process.memory_full_info().pss for process in game.processes()) / 1e6
    figures = (
        ("A player's voice to the Keeper's silence, median", 1000 * median(cuts), 200, "ms"),
        ("Launch to greeting", 1000 * launch, 2000, "ms"),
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


def _commands(
    room: Room,
    game: Running,
    mic: OutputRecorder,
    speaker: OutputRecorder,
    words: Sequence[np.ndarray],
) -> list[float]:
    """A click comes before the first word, so the word is sought from its `said` event on."""
    waits = []
    for word in words:
        game.type("stop talking")
        game.settle(0.8)
        before = time.time()
        room.say(_cut(word))
        time.sleep(GIVE_UP)
        ended = mic.loud(before, above=-35)[-1]
        said = [event["t"] for event in game.events("said") if event["t"] > ended]
        waits.append(
            min([*(speaker.loud(said[0] + 0.03, above=-35) - ended if said else ()), GIVE_UP])
        )
    return waits


def _cut(word: np.ndarray) -> np.ndarray:
    """At one level, so that a threshold finds its two ends, and with no wait before it."""
    word = word * (0.5 / np.abs(word).max())
    return np.asarray(word[max(0, np.flatnonzero(abs(word) > 0.02)[0] - 2400) :], np.float32)
