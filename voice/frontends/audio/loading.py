"""Opening a recogniser, with a word to the player about each step."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import cache

import numpy as np
import soxr

from voice import speaking
from voice.dialogue.protocol import Announcement, Notice
from voice.frontends.audio.notices import notice
from voice.frontends.progress import download_size, progress_script
from voice.hearing.audio.samples import RATE, Samples
from voice.hearing.choose import Reason, open_recogniser
from voice.hearing.engines.process import RecogniserProcess
from voice.models import Consent, Progress, Recipe, Report
from voice.script import Say

LARGE_MEGABYTES = 200  # From this size, a player at the keyboard may decline a download.
TIME_TO_DECLINE = 8.0  # Seconds between the telling and the first byte.
LONGEST_TELLING = 90.0
LONGEST_SILENCE = 25.0  # A player who can't yet be heard is reassured this often.


def load_recogniser(
    name: str,
    tell: Callable[[Notice], None],
    announce: Callable[[Announcement], None] | None = None,
) -> RecogniserProcess:
    """Waits for any download, which `announce` lets a player decline. Raises `ModelUnavailable`."""
    with closing(Commentary(tell, announce)) as commentary:
        return open_tested(name, commentary.report, commentary.passed_over, commentary.consent)


class Commentary:
    """What a waiting player hears of a recogniser's download, and their chance to stop it."""

    def __init__(
        self, tell: Callable[[Notice], None], announce: Callable[[Announcement], None] | None
    ) -> None:
        self._tell, self._announce = tell, announce
        self._declined, self._over = threading.Event(), threading.Event()
        self._announced = False
        self._last_word = time.monotonic()
        threading.Thread(target=self._reassure, daemon=True).start()

    def close(self) -> None:
        self._over.set()

    def passed_over(self, reason: Reason) -> None:
        self._say(notice(f"passed_over.{reason}"))

    def consent(self, recipe: Recipe) -> bool:
        if recipe.megabytes >= LARGE_MEGABYTES and self._announce and not self._announced:
            self._wait_for_objection(recipe, self._announce)
        return not self._declined.is_set()

    def report(self, progress: Progress) -> None:
        if not (progress.stage == "starting" and self._announced):
            self._say(Notice(progress_script(progress)))

    def _wait_for_objection(self, recipe: Recipe, announce: Callable[[Announcement], None]) -> None:
        told = threading.Event()

        def decline() -> bool:
            self._declined.set()
            told.set()
            return not self._over.is_set()

        words = notice("large_download", title=recipe.title, size=download_size(recipe))
        self._announced, self._last_word = True, float("inf")
        announce(Announcement(words.script, told.set, decline))
        told.wait(LONGEST_TELLING)
        self._declined.wait(TIME_TO_DECLINE)
        self._last_word = time.monotonic()

    def _say(self, words: Notice) -> None:
        self._last_word = time.monotonic()
        self._tell(words)

    def _reassure(self) -> None:
        while not self._over.wait(LONGEST_SILENCE / 10):
            if time.monotonic() - self._last_word > LONGEST_SILENCE:
                self._say(notice("still_loading"))


def open_tested(
    name: str,
    progress: Report,
    passed_over: Callable[[Reason], object],
    consent: Consent = lambda _: True,
) -> RecogniserProcess:
    """For `auto`, Vosk must know the game's words and hear the system voice's numbers."""
    with ExitStack() as stack:

        @cache
        def renderer() -> speaking.Renderer | None:
            """A voice of its own for Vosk's first test, because the Keeper's is busy greeting."""
            with suppress(speaking.VoiceUnavailable):
                voice = stack.enter_context(closing(speaking.open_voice("system")))
                return speaking.Renderer(voice) if voice.speaks_english else None
            return None

        def speak(text: str) -> Samples | None:
            if ready := renderer():
                with suppress(speaking.VoiceUnavailable):
                    stereo = ready.render(Say(text), speaking.RenderSettings())
                    return np.asarray(soxr.resample(stereo.mean(axis=1), speaking.RATE, RATE))
            return None

        from voice.dialogue.hear_contexts import CONTEXTS  # It reads every lock, so not at launch.

        return open_recogniser(
            name,
            progress,
            consent,
            speak=speak,
            grammar_contexts=CONTEXTS.values(),
            passed_over=passed_over,
        )
