"""A few words through this computer's own loudspeaker, before any page can speak them."""

from contextlib import closing, suppress

from voice.dialogue.settings import Settings
from voice.errors import UsageError
from voice.frontends.device import play
from voice.script import Script
from voice.speaking import Renderer, RenderSettings, VoiceUnavailable, open_voice


def say_aloud(script: Script, settings: Settings) -> None:
    """With no voice or no loudspeaker it does nothing, since the words are printed as well."""
    with suppress(VoiceUnavailable, UsageError):
        with closing(open_voice("system")) as voice:
            samples = Renderer(voice).render_script(script, RenderSettings.chosen_in(settings))
        play(samples)
