"""A script as samples."""

from collections.abc import Iterable, Iterator

import numpy as np

from voice.script import Item, Pause, Say, Script, Sound
from voice.speaking import sounds
from voice.speaking.cast import in_voice_of
from voice.speaking.level import limited
from voice.speaking.placement import placed
from voice.speaking.samples import RenderSettings, Samples, gain, silence
from voice.speaking.sounds.recipes import RECIPES
from voice.speaking.text import speakable
from voice.speaking.voices import Voice


class Renderer:
    """Turns a script's items into samples with `voice`, which may be replaced between items."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    def chunks(self, item: Item, style: RenderSettings) -> Iterator[Samples]:
        """An item piece by piece, so that it can sound before all of it is made."""
        if isinstance(item, Say):
            for part in speakable(item.text):
                for chunk in in_voice_of(item.speaker, self.voice.speak(part, style.speed)):
                    yield placed(limited(chunk * gain(style.speech_volume)))
        elif isinstance(item, Sound):
            yield render_sound(item, style)
        elif isinstance(item, Pause):
            yield silence(item.seconds)

    def render(self, item: Item, style: RenderSettings) -> Samples:
        """A whole item. A mark has no samples."""
        return _joined(self.chunks(item, style))

    def render_script(self, script: Script, style: RenderSettings) -> Samples:
        return _joined(self.render(item, style) for item in script)


def render_sound(sound: Sound, style: RenderSettings) -> Samples:
    """A sound, which needs no voice.

    A signal that is turned off takes no time, nor does a sound that only another release knows.
    """
    volume = style.speech_volume if sounds.is_puzzle(sound.name) else style.effects_volume
    if sound.name not in RECIPES or not (volume or sounds.is_puzzle(sound.name)):
        return silence(0)
    wave = sounds.synthesise(sound.name, sound.seconds)
    return placed(wave, 0.0 if style.mono else sound.pan) * np.float32(gain(volume))


def _joined(pieces: Iterable[Samples]) -> Samples:
    return np.concatenate([silence(0), *pieces])
