"""The check itself. It ends by itself if nobody answers."""

import time
from contextlib import ExitStack, closing, suppress
from random import Random
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from voice.app.check.judging import Score, judge_echo, judge_microphone, recommend
from voice.app.check.rig import CheckRig
from voice.dialogue.store import Store
from voice.frontends.audio.loading import load_recogniser
from voice.frontends.device import Device, NoDevice
from voice.frontends.device.link import TAIL_SECONDS
from voice.hearing.audio.samples import Samples
from voice.hearing.choose import open_recogniser
from voice.hearing.engines.process import RecogniserProcess
from voice.hearing.engines.registry import RECOGNISERS
from voice.hearing.replay import hear
from voice.hearing.trial import NUMBERS_MOMENT
from voice.models import ModelUnavailable, installed
from voice.script import Phrasebook, Script, Sound, english, read_content, written
from voice.script.markup import Value
from voice.speaking import Renderer, RenderSettings, VoiceUnavailable, is_installed, open_voice

_NUMBERS = 5
_PATIENCE_SECONDS = 5.0
_MARGIN_SECONDS = 0.15


class _Answer(NamedTuple):
    number: int
    samples: Samples


class Check:
    """One run of the check. Whatever it opens is closed with `stack`."""

    def __init__(self, store: Store, overrides: dict[str, object], stack: ExitStack) -> None:
        self._store, self._stack = store, stack
        self._settings = replace(store.settings(), **overrides)
        self._book = Phrasebook(read_content("check"), Random())
        self._faults = 0
        self._findings: list[Script] = []
        self._device = self._open_device()
        rig = CheckRig(self._device, self._open_voice(), RenderSettings.chosen_in(self._settings))
        self._rig = stack.enter_context(closing(rig))

    def run(self) -> int:
        """The number of faults found."""
        self._say("opening")
        for finding in (*self._store.notices(), *self._findings):
            self._rig.say(finding)
        listening = self._try_device()
        recogniser = self._load_recogniser()
        heard = listening and recogniser is not None and self._try_hearing(recogniser)
        if self._rig.lost:
            self._rig.say(self._fault("speaker.lost"))
        ending = "bad" if self._faults else "good" if heard else "unheard"
        self._say(f"closing.{ending}", count=self._faults)
        time.sleep(TAIL_SECONDS)
        return self._faults

    def _open_device(self) -> Device | None:
        try:
            return self._stack.enter_context(closing(Device()))
        except NoDevice as error:
            self._findings.append(self._fault("speaker.bad", cause=str(error)))
            return None

    def _open_voice(self) -> Renderer | None:
        name: str = self._settings.voice
        if not is_installed(name):
            self._findings.append(self._fault("voice.missing"))
            name = "system"
        try:
            voice = self._stack.enter_context(closing(open_voice(name)))
            renderer = Renderer(voice)
            renderer.render_script(self._book.render("opening")[:1], RenderSettings())
        except VoiceUnavailable as error:
            self._findings.append(self._fault("voice.bad", cause=str(error)))
            return None
        if voice.speaks_english:
            self._findings.append(self._book.render("voice.good", name=voice.name))
        else:
            self._findings.append(self._fault("voice.foreign"))
        return renderer

    def _try_device(self) -> bool:
        """Whether there is a microphone. The devices' names are too ugly to be spoken."""
        if not self._device:
            return False
        opened, show = self._device.opened, self._rig.screen.line
        show(written(self._book.render("speaker.device", name=opened.speaker)))
        self._say("speaker.good", left=(Sound("bell", pan=-1),), right=(Sound("bell", pan=1),))
        if opened.microphone:
            show(written(self._book.render("microphone.device", name=opened.microphone)))
        else:
            self._rig.say(self._fault("microphone.bad", cause=opened.deaf))
        return opened.microphone is not None

    def _load_recogniser(self) -> RecogniserProcess | None:
        try:
            found = load_recogniser(self._settings.recogniser, lambda n: self._rig.say(n.script))
        except ModelUnavailable as error:
            self._rig.say(self._fault("recogniser.bad", cause=error.plain))
            self._rig.screen.line(error.detail)
            return None
        self._say("recogniser.good", name=found.name.title())
        return self._stack.enter_context(closing(found))

    def _try_hearing(self, recogniser: RecogniserProcess) -> bool:
        """Whether anyone answered."""
        rig, began = self._rig, time.monotonic()
        gain_db = rig.listener.echo_db
        rig.listener.expect(NUMBERS_MOMENT)
        rig.listener.use(recogniser)
        answers = self._ask_numbers()
        if rig.lost:
            return False
        room = rig.recording(began, time.monotonic())
        finding = judge_microphone([answer.samples for answer in answers], room)
        self._faults += finding == "silent"
        self._say(f"microphone.{finding}")
        self._settle_headphones(judge_echo(gain_db, bool(answers)))
        if answers:
            self._advise(recogniser.name, answers)
        return bool(answers)

    def _ask_numbers(self) -> list[_Answer]:
        self._say("numbers.opening", count=_NUMBERS)
        answers = []
        for number in Random().sample(range(1, 10), _NUMBERS):
            for prompt in ("ask", "again"):
                self._say(f"numbers.{prompt}", number=number)
                if self._rig.lost or (heard := self._rig.answer(_PATIENCE_SECONDS)):
                    break
            if self._rig.lost or not heard:
                break
            span = heard.began - _MARGIN_SECONDS, heard.ended + _MARGIN_SECONDS
            answers.append(_Answer(number, self._rig.recording(*span)))
            self._rig.screen.player(heard.text or "?")
        return answers

    def _settle_headphones(self, echo: str) -> None:
        self._say(f"echo.{echo}")
        if echo != "unknown" and (echo == "none") != self._settings.headphones:
            self._store.keep_settings({"headphones": echo == "none"})
            for notice in self._store.notices():
                self._rig.say(notice)

    def _advise(self, using: str, answers: list[_Answer]) -> None:
        """Every recogniser that is installed hears the same recordings, one at a time."""
        self._rig.listener.close()
        others = [name for name, r in RECOGNISERS.items() if name != using and installed(r.model)]
        scores = []
        for name in (using, *others):
            with suppress(ModelUnavailable), closing(open_recogniser(name, lambda _: None)) as one:
                scores.append(_score(one, answers))
        for name, right, count, _ in scores:
            self._say("numbers.score", name=name.title(), right=right, count=count)
        if scores:
            advice, name = recommend(scores)
            self._faults += advice == "poor"
            self._say(f"advice.{advice}", name=name.title())

    def _say(self, key: str, /, **values: Value) -> None:
        self._rig.say(self._book.render(key, **values))

    def _fault(self, key: str, /, **values: Value) -> Script:
        self._faults += 1
        return self._book.render(key, **values)


def _score(recogniser: RecogniserProcess, answers: list[_Answer]) -> Score:
    results = [hear(answer.samples, NUMBERS_MOMENT, recogniser) for answer in answers]
    right = sum(
        result.heard.verdict == "accept" and result.heard.text == english.number(answer.number)
        for result, answer in zip(results, answers, strict=True)
    )
    return Score(recogniser.name, right, len(answers), median(result.ms for result in results))
