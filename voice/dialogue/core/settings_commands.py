"""Changing settings by voice. No reply interrupts, so a reading goes on after it."""

from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.questions import Question
from voice.dialogue.protocol import OpenToPhones
from voice.dialogue.settings import FASTEST, LOUDEST, SLOWEST, Settings
from voice.language import Heard
from voice.script.markup import Value

SPEEDS = (SLOWEST, 100, 125, 150, 175, 200, 230, 260, 300, 350, 400, FASTEST)
_QUIETEST = {"speech": 1, "effects": 0, "ambience": 0}


class SettingsCommands:
    """The handlers of the settings. `quietest` and `loudest` are a kiosk's limits on speech."""

    def __init__(self, context: DialogueContext, quietest: int = 1, loudest: int = LOUDEST) -> None:
        self._context = context
        self._phrasebook = context.phrasebook("settings")
        self._render = self._phrasebook.render
        self._quietest, self._loudest = _QUIETEST | {"speech": quietest}, loudest

    def on_settings(self, heard: Heard) -> None:
        now = self._context.settings
        on = [name for name in self._phrasebook.entry("modes") if getattr(now, field_of(name))]
        modes = self._render("modes_on", modes=on) if on else ()
        overview = self._render("overview", speed=now.speed, volume=now.speech_volume, modes=modes)
        self._context.say(overview, stops_clock=True)

    def on_faster(self, heard: Heard) -> None:
        self._step_speed([speed for speed in SPEEDS if speed > self._context.settings.speed][:1])

    def on_slower(self, heard: Heard) -> None:
        self._step_speed([speed for speed in SPEEDS if speed < self._context.settings.speed][-1:])

    def on_normal_speed(self, heard: Heard) -> None:
        self._step_speed([Settings().speed])

    def on_speed(self, heard: Heard) -> None:
        rate = heard.meaning.get("rate")
        if rate and len(rate) <= 3 and SLOWEST <= int(rate) <= FASTEST:
            self._step_speed([int(rate)])
        else:
            self._say("speed.range", speed=self._context.settings.speed, low=SLOWEST, high=FASTEST)

    def on_louder(self, heard: Heard) -> None:
        self._step_all(1)

    def on_quieter(self, heard: Heard) -> None:
        self._step_all(-1)

    def on_volume(self, heard: Heard) -> None:
        part, asked = heard.meaning.get("volume") or "speech", heard.meaning.get("loudness")
        self._set_volume(part, int(asked) if asked else None)

    def on_nudge(self, heard: Heard) -> None:
        part, way = heard.meaning["volume"], heard.meaning["way"]
        now, usual = self._volume(part), getattr(Settings(), f"{part}_volume")
        levels = {"louder": now + 1, "quieter": now - 1, "off": 0, "on": now or usual}
        self._set_volume(part, levels[way])

    def on_mode(self, heard: Heard) -> None:
        self._switch(heard.meaning["mode"], heard.meaning.get("state") != "off")

    def on_stereo(self, heard: Heard) -> None:
        self._switch("mono", False)

    def on_less_talk(self, heard: Heard) -> None:
        self._switch("terse", True)

    def on_more_talk(self, heard: Heard) -> None:
        self._switch("terse", False)

    def on_natural_voice(self, heard: Heard) -> None:
        if self._context.settings.voice == "piper":
            self._say("voice.same")
        else:
            self._offer("voice.offer", "voice.changing", voice="piper")

    def on_system_voice(self, heard: Heard) -> None:
        self._context.change_settings(voice="system")
        self._say("voice.system")

    def on_other_voice(self, heard: Heard) -> None:
        natural = self._context.settings.voice == "piper"
        (self.on_system_voice if natural else self.on_natural_voice)(heard)

    def on_recogniser(self, heard: Heard) -> None:
        using, named = self._context.recogniser, heard.meaning.get("engine")
        wanted = "vosk" if named == "small" or (not named and using == "whisper") else "whisper"
        if wanted == using:
            self._say("recogniser.same")
        else:
            self._offer(f"recogniser.{wanted}", "recogniser.changing", recogniser=wanted)

    def on_phones(self, heard: Heard) -> None:
        context, render = self._context, self._context.phrasebook("phones").render
        context.questions.drop()
        question = Question(
            render("offer"),
            yes=lambda: context.effects.append(OpenToPhones()),
            no=lambda: context.remark(render("declined")),
            timeout=20,
            costly=True,
        )
        context.ask(question, no_interrupt=True)

    def _offer(self, question: str, done: str, **changes: object) -> None:
        def agreed() -> None:
            self._context.change_settings(**changes)
            self._say(done)

        self._context.questions.drop()
        script, kept = self._render(question), lambda: self._say("kept")
        asked = Question(script, agreed, kept, timeout=20, costly=True, in_passing=True)
        self._context.ask(asked, no_interrupt=True)

    def _switch(self, mode: str, on: bool) -> None:
        self._context.change_settings(**{field_of(mode): on})
        self._say(f"modes.{mode}.{'on' if on else 'off'}")

    def _step_speed(self, to: list[int]) -> None:
        key = "speed.public" if self._context.public else "speed.set"
        if to:
            self._context.change_settings(speed=to[0])
        self._say(key if to else "speed.limit", speed=self._context.settings.speed)

    def _volume(self, part: str) -> int:
        return int(getattr(self._context.settings, f"{part}_volume"))

    def _step_all(self, step: int) -> None:
        """Sounds move with the voice, but are never switched on or off by it."""
        if not self._quietest["speech"] <= self._volume("speech") + step <= self._loudest:
            self._say("volume.loudest" if step > 0 else "volume.quietest")
            return
        sounding = [part for part in _QUIETEST if self._volume(part)]
        levels = {p: min(max(self._volume(p) + step, 1), self._loudest) for p in sounding}
        self._context.change_settings(**{f"{part}_volume": level for part, level in levels.items()})
        self._say("volume.all", level=levels["speech"])

    def _set_volume(self, part: str, level: int | None) -> None:
        low, high = self._quietest[part], self._loudest
        if level is None or not low <= level <= high:
            self._say("volume.range", part=part, level=self._volume(part), low=low, high=high)
        else:
            self._context.change_settings(**{f"{part}_volume": level})
            self._say("volume.set" if level else "volume.off", part=part, level=level)

    def _say(self, key: str, /, **values: Value) -> None:
        self._context.remark(self._render(key, **values))


def field_of(mode: str) -> str:
    """The field of `Settings` that holds a mode."""
    return mode.replace(" ", "_")
