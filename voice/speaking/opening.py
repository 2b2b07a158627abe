"""Opening a voice by its name."""

import sys
from functools import partial

from voice.models import ModelUnavailable, Progress, Report, ensure, installed
from voice.speaking.piper import PiperSynthesiser
from voice.speaking.piper_model import RECIPE
from voice.speaking.piper_package import has_piper, install_piper
from voice.speaking.system import SystemSynthesiser
from voice.speaking.voices import ChildVoice, SynthesiserInfo, Voice, VoiceUnavailable

_CURES = {
    "win32": "Add an English voice in Settings, under Time and language, then Speech.",
    "darwin": "Choose a system voice in System Settings, under Accessibility.",
}
_CURE = "Install the espeak-ng package, and check that the disk isn't full."
SYSTEM = SynthesiserInfo("system", SystemSynthesiser, _CURES.get(sys.platform, _CURE))


def open_voice(name: str, progress: Report = lambda _: None) -> Voice:
    """A voice that is ready to speak. Piper is fetched if need be. Raises `VoiceUnavailable`."""
    if name == "system":
        return ChildVoice([SYSTEM])
    if name == "piper":
        return ChildVoice([piper_engine(progress), SYSTEM])
    raise VoiceUnavailable(f"There is no voice called {name}. Choose system or piper.")


def is_installed(name: str) -> bool:
    """Whether the voice can be opened without fetching anything."""
    return name == "system" or (name == "piper" and has_piper() and bool(installed(RECIPE)))


def piper_engine(progress: Report) -> SynthesiserInfo:
    if not has_piper():
        progress(Progress(RECIPE, "building"))
        install_piper()
    try:
        folder = ensure(RECIPE, progress)
    except ModelUnavailable as error:
        raise VoiceUnavailable(str(error)) from error
    cure = "To mend it, run: lanternless models fetch piper."
    return SynthesiserInfo("piper", partial(PiperSynthesiser, folder), cure, answer_seconds=10.0)
