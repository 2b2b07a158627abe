"""Far voices, babble, children, accents, echo and pace, beside the first release."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import soxr

from benchmarks import echo_room, pace, sound_alikes
from benchmarks.accuracy import some
from benchmarks.conditions import LOUDSPEAKER, REAL_ROOMS, RESPONSES, WORDS, convolved, strength
from benchmarks.corpus import Clip
from benchmarks.release import Checkout, checkouts
from benchmarks.table import met, percent, show
from voice import speaking
from voice.hearing.audio.recording import read_recording
from voice.hearing.audio.samples import FRAME, RATE, Samples, framed, frames_in
from voice.script import Say, Sound, read_content
from voice.speaking.sounds.recipes import RECIPES

PARTS = ("real-rooms", "echo", "live")
CUTS, ALONE_MINUTES = 40, 10
UNDER_THE_ECHO_DB = 10

Line = list[str]


def report(recogniser: str, clips: Sequence[Clip], parts: Sequence[str], most: int | None) -> None:
    with checkouts(recogniser) as both:
        makers = zip(PARTS, (partial(_accuracy, most=most), _echo, _live), strict=True)
        lines = (line for part, make in makers if part in parts for line in make(both, clips))
        show("In real rooms", ["What", *(one.name for one in both), "Target"], lines)


def _accuracy(both: Sequence[Checkout], clips: Sequence[Clip], most: int | None) -> Iterator[Line]:
    for row in REAL_ROOMS:
        if not (pairs := some(row, clips, most)):
            continue
        cells, count = [], len(pairs)
        for heard in _by_each(both, [(clip.context, sound) for clip, sound in pairs]):
            lines = zip(heard, pairs, strict=True)
            taken = [one["text"] == c.text for one, (c, _) in lines if one["verdict"] == "accept"]
            right, wrong = taken.count(True), taken.count(False)
            cells.append(f"{percent(right, count)}; {percent(wrong, count)}")
        passed = 100 * right / count >= row.right and 100 * wrong / count <= row.wrong
        target = f"{row.right}%; {row.wrong}%: {met(passed)}"
        yield [f"{row.title}, {count} clips: right at once; wrong", *cells, target]
    sounds = list(sound_alikes.sounds(clips[0].held_out))
    taken = [sum(line["verdict"] == "accept" for line in lines) for lines in _by_each(both, sounds)]
    title = f"A word one sound from an answer, {len(sounds)} synthetic clips: accepted"
    yield [
        title,
        *(percent(n, len(sounds)) for n in taken),
        f"8%: {met(taken[-1] <= 0.08 * len(sounds))}",
    ]


def _by_each(both: Sequence[Checkout], sounds: Sequence[tuple[str, Samples]]) -> list[list[dict]]:
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda checkout: checkout.hear(sounds), both))


def _echo(both: Sequence[Checkout], clips: Sequence[Clip]) -> Iterator[Line]:
    path = clips[0].path.parents[1] / RESPONSES / f"{LOUDSPEAKER}.flac"
    words = [clip for clip in clips if clip.kind in WORDS]
    if not path.exists() or not words:
        return
    words, speech = Random(0).sample(words, min(CUTS, len(words))), keepers_speech()
    response = read_recording(path)
    power = strength(convolved(speech, response)) * 10 ** (-UNDER_THE_ECHO_DB / 10)
    sounds = {f"words{n}": at_power(read_recording(c.path), power) for n, c in enumerate(words)}
    with TemporaryDirectory() as folder:
        np.savez(
            scene := Path(folder, "scene.npz"),
            speech=speech,
            response=response,
            recogniser=both[0].recogniser,
            contexts=[clip.context for clip in words],
            alone=frames_in(60 * ALONE_MINUTES),
            **sounds,
        )
        with ThreadPoolExecutor() as pool:
            results = list(pool.map(lambda one: one.python(echo_room.__file__, scene)[0], both))
    cells, count = [], len(words)
    for result in results:
        stops = sum(stopped for stopped, _ in result["cuts"])
        right = sum(text == c.text for (_, text), c in zip(result["cuts"], words, strict=True))
        cells.append(f"{percent(stops, count)}; {percent(right, count)}")
    title = f"A player 10 dB under a ringing echo, {count} clips: it stops; it understands"
    yield [title, *cells, f"90%; 75%: {met(stops >= 0.9 * count and right >= 0.75 * count)}"]
    own = [result["own"] for result in results]
    yield ["Stops for its own echo, in ten minutes", *map(str, own), f"none: {met(not own[-1])}"]


def _live(both: Sequence[Checkout], clips: Sequence[Clip]) -> Iterator[Line]:
    """The targets for pace are shares of the release's own figures."""
    figures = [pace.beside_release(checkout, clips) for checkout in both]
    for what, unit, share in pace.BESIDE_RELEASE:
        values = [found[what] for found in figures]
        verdict = met(values[-1] <= share * values[0]) if len(both) > 1 else "no peer"
        cells = (f"{value:.{int(value < 20)}f}{unit}" for value in values)
        yield [what, *cells, f"{share} of the release's: {verdict}"]
    slowed = [pace.reading_amid_babble(checkout, clips[0].path.parents[1]) for checkout in both]
    cells = (f"{times:.2f} times" for times in slowed)
    yield ["Reading a card amid babble, against quiet", *cells, f"1.2: {met(slowed[-1] <= 1.2)}"]


def keepers_speech() -> Samples:
    """Some minutes of the Keeper's own sentences and sounds, in the system's voice."""
    rng, books = Random(1), ("keeper", "home", "labyrinth/keeper", "library/keeper")
    lines = re.findall(r"[A-Z][A-Za-z ,']{15,90}[.?]", repr([*map(read_content, books)]))
    script = [*map(Say, rng.sample(lines, 80)), *map(Sound, rng.sample(list(RECIPES), 20))]
    rng.shuffle(script)
    with closing(speaking.open_voice("system")) as voice:
        stereo = speaking.Renderer(voice).render_script(tuple(script), speaking.RenderSettings())
    return soxr.resample(stereo.mean(axis=1), speaking.RATE, RATE)


def at_power(samples: Samples, power: float) -> Samples:
    """The words alone, with the louder half of their frames at this power."""
    powers = (framed(samples) ** 2).mean(axis=1)
    loud = np.flatnonzero(powers > powers.max() / 1000)
    words = samples[loud[0] * FRAME : (loud[-1] + 1) * FRAME]
    return np.asarray(words * np.sqrt(power / strength(words)), np.float32)
