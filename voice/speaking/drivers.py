"""Saving a sentence to a file with each of pyttsx3's drivers. Runs in the voice's process.

`runAndWait` is never used. From the second sentence on, it ends its loop before the speech does
and cancels what is pending, so espeak loses a change of rate and macOS cuts the file short.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from locale import windows_locale
from pathlib import Path
from types import SimpleNamespace
from typing import Any


class Driver:
    """A pyttsx3 engine with an English voice, if there is one. Use it on the main thread only."""

    def __init__(self, engine: Any) -> None:
        self._engine = engine
        self._wait = _WAITS[engine.driver_name]
        # pyttsx3 catches a driver's exceptions and only tells those who listen.
        self._errors: list[Exception] = []
        engine.connect("error", lambda exception, **_: self._errors.append(exception))
        self.suffix = ".aiff" if engine.driver_name == "nsss" else ".wav"
        self.speaks_english = True
        if engine.driver_name == "espeak":  # It starts in English, and has no outside loop.
            _mend_text_size()
        else:
            engine.startLoop(False)
            engine.iterate()
            self.speaks_english = _prefer_english(engine)

    def save(self, text: str, rate: int, path: Path) -> None:
        """Return once the file is whole. Its name should end in `suffix`."""
        self._errors.clear()
        self._engine.setProperty("rate", rate)
        self._engine.save_to_file(text, str(path))
        if not self._errors:  # After an error, macOS's driver stays busy for ever.
            self._wait(self._engine)
        if self._errors:
            raise self._errors[0]


@cache
def _mend_text_size() -> None:
    """pyttsx3 gives espeak ten times the text's size, and espeak copies that much memory."""
    from pyttsx3.drivers import _espeak

    synth = _espeak.cSynth
    _espeak.cSynth = lambda text, _, *rest: synth(text, len(text) + 1, *rest)


def _wait_for_espeak(engine: Any) -> None:
    """Only the driver's own loop starts the speech, and it ends when the file is written."""
    engine.proxy.startLoop(True)


def _wait_for_sapi(engine: Any) -> None:
    """Saving was synchronous, and no event follows. COM's messages must still be drained."""
    engine.iterate()


def _wait_for_macos(engine: Any) -> None:
    """The end of the speech is delivered through this thread's run loop."""
    from Foundation import NSDate, NSRunLoop

    while engine.isBusy():
        NSRunLoop.currentRunLoop().runUntilDate_(NSDate.dateWithTimeIntervalSinceNow_(0.005))


_WAITS: dict[str, Callable[[Any], None]] = {
    "espeak": _wait_for_espeak,
    "sapi5": _wait_for_sapi,
    "nsss": _wait_for_macos,
}


def _sapi_voice(token: Any) -> SimpleNamespace:
    """pyttsx3's own fails on a voice with several languages, such as "409;9", or with no age."""
    first = int(token.GetAttribute("Language").split(";")[0], 16)
    return SimpleNamespace(id=token.Id, languages=[windows_locale.get(first, "")])


def _prefer_english(engine: Any) -> bool:
    """Keep the player's own voice if it speaks English, and otherwise take one that does.

    False if the voice is known to be for another language, and there is no English one.
    """
    if engine.driver_name == "sapi5":
        engine.proxy._driver._toVoice = _sapi_voice
    with suppress(Exception):  # A damaged voice can fail the listing. The player's own may do.
        voices = engine.getProperty("voices")
        english = [v.id for v in voices if str(v.languages[0]).lower().startswith("en")]
        own = engine.getProperty("voice")
        if own in {voice.id for voice in voices} and own not in english:
            if not english:
                return False
            # The first English voices of macOS are novelties.
            usual = [name for name in english if name.endswith(("Daniel", "Samantha"))]
            engine.setProperty("voice", (usual or english)[0])
    return True
