"""From measurements to the keys of `content/check.toml`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voice.hearing.audio.samples import DEAD_DB, Samples, framed, level

NO_ECHO_DB, LOUD_ECHO_DB = -45.0, 6.0
_FAINT_DB, _CLEAR_OF_NOISE_DB = -48.0, 15.0
_CLIPPED, _MOST_CLIPPED = 0.98, 0.005
_FAIR_SHARE = 0.8
_SLOW_MS = 1200.0


class Score(NamedTuple):
    """How many of the numbers a recogniser got, and its usual time for one."""

    name: str
    right: int
    asked: int
    ms: float


def judge_microphone(answers: Sequence[Samples], room: Samples) -> str:
    """`room` is a stretch in which the Keeper was quiet for some of the time."""
    room_levels = _levels(room)
    if not answers:
        return "silent" if max(room_levels) < DEAD_DB else "nobody"
    speech = np.median([max(_levels(answer)) for answer in answers])
    if (np.abs(np.concatenate(answers)) > _CLIPPED).mean() > _MOST_CLIPPED:
        return "clips"
    if speech - np.percentile(room_levels, 10) < _CLEAR_OF_NOISE_DB:
        return "noisy"
    return "faint" if speech < _FAINT_DB else "good"


def judge_echo(gain_db: float | None, heard_someone: bool) -> str:
    """A muted microphone has no echo either, so only a player's voice can prove headphones."""
    if gain_db is None:
        return "unknown"
    if gain_db < NO_ECHO_DB:
        return "none" if heard_someone else "unknown"
    return "loud" if gain_db > LOUD_ECHO_DB else "some"


def recommend(scores: Sequence[Score]) -> tuple[str, str]:
    """The advice, and the recogniser that it names. The first score is of the one in use."""
    fair = [score for score in scores if score.right >= _FAIR_SHARE * score.asked]
    quick = [score for score in fair if score.ms <= _SLOW_MS]
    best = max(quick or fair or scores, key=lambda score: score.right)
    tried = {score.name for score in scores}
    if not fair:
        return "poor" if scores[0].name == "whisper" else "try_whisper", "whisper"
    if not quick and "vosk" not in tried:
        return "try_vosk", "vosk"
    return "keep" if best is scores[0] else "change", best.name


def _levels(samples: Samples) -> list[float]:
    return [level(frame) for frame in framed(np.pad(samples, (0, not len(samples))))]
