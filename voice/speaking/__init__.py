"""A script to samples: voices behind one protocol, sounds, and the mixer."""

from voice.speaking.ambiences import ambience
from voice.speaking.mixer import CueReport, Mixer
from voice.speaking.opening import is_installed, open_voice
from voice.speaking.renderer import Renderer, render_sound
from voice.speaking.samples import RATE, RenderSettings, Samples
from voice.speaking.text import MAX_CHARACTERS, TextTooLong
from voice.speaking.voices import Voice, VoiceUnavailable

__all__ = [
    "MAX_CHARACTERS",
    "RATE",
    "CueReport",
    "Mixer",
    "RenderSettings",
    "Renderer",
    "Samples",
    "TextTooLong",
    "Voice",
    "VoiceUnavailable",
    "ambience",
    "is_installed",
    "open_voice",
    "render_sound",
]
