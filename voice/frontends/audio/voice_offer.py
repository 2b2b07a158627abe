"""The offer of the natural voice, which is made once on each computer."""

from voice.dialogue.protocol import Offer
from voice.dialogue.settings import Settings
from voice.frontends.audio.notices import notice
from voice.hearing.choose import recall, remember
from voice.speaking import is_installed

_KEY = "voice offer"


def voice_offer(settings: Settings) -> Offer | None:
    """The offer, unless the player has that voice or has answered already."""
    if settings.voice != "system" or recall(_KEY):
        return None
    return Offer(
        notice("natural.installed" if is_installed("piper") else "natural.download").script,
        notice("natural.agreed").script,
        notice("natural.declined").script,
        settle=lambda agreed: remember(_KEY, "agreed" if agreed else "declined"),
        changes={"voice": "piper"},
    )
