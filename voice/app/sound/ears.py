"""The listener, with a recogniser that is loaded, fetched and changed while play goes on."""

from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue

from voice.app.device import Block, Opened
from voice.app.inbox import Inbox
from voice.app.sound.frames import Framer
from voice.app.sound.loading import load_recogniser
from voice.app.sound.notices import notice
from voice.dialogue.settings import Settings
from voice.dialogue.signals import Fault, Ready, Recovered, VoiceBegan, VoiceFaded
from voice.hearing.events import Deaf, Faded, Lost, Onset, Restored
from voice.hearing.listener import Listener
from voice.language import Heard
from voice.models import ModelUnavailable

_RETRY_SECONDS = 60.0


class Ears:
    """`on_ready` runs on the Keeper's thread. `on_voice` is told when an utterance begins and ends.

    If `patient`, a lost recogniser is tried for ever.
    """

    def __init__(
        self,
        inbox: Inbox,
        on_ready: Callable[[Ready], None],
        on_voice: Callable[[bool], None],
        patient: bool,
    ) -> None:
        self.listener, self._on_voice = Listener(self._tell), on_voice
        self._inbox, self._on_ready, self._patient = inbox, on_ready, patient
        self._wishes: SimpleQueue[str | Deaf | None] = SimpleQueue()
        self._wanted = self._using = ""
        self._framer: tuple[Opened, Framer] | None = None
        inbox.spawn(self._load_as_wished)

    def configure(self, settings: Settings) -> None:
        self.listener.configure(headphones=settings.headphones, push_to_talk=settings.push_to_talk)
        if settings.recogniser != self._wanted:
            self._wanted = settings.recogniser
            self._wishes.put(self._wanted)

    def feed(self, opened: Opened, block: Block) -> None:
        if self._framer is None or self._framer[0] is not opened:
            self._framer = opened, Framer(opened.microphone_rate)
        for frame in list(self._framer[1].frames(block)):  # So that the listener wakes only once.
            self.listener.feed(*frame)

    def close(self) -> None:
        self._wishes.put(None)
        self.listener.close()

    def _tell(self, event: Onset | Faded | Heard | Lost | Restored | Deaf) -> None:
        if isinstance(event, Onset | Faded | Heard):
            self._on_voice(isinstance(event, Onset))
        match event:
            case Onset():
                self._inbox.post(VoiceBegan())
            case Faded():
                self._inbox.post(VoiceFaded())
            case Heard():
                self._inbox.post(event)
            case Lost():
                self._inbox.post(Fault("recogniser"))
            case Restored():
                self._inbox.post(Recovered("recogniser"))
            case Deaf():
                self._wishes.put(event)

    def _load_as_wished(self) -> None:
        while True:
            try:
                retrying = self._patient and not self._using
                wish = self._wishes.get(timeout=_RETRY_SECONDS if retrying else None)
            except Empty:
                self._load(self._wanted, quietly=True)
                continue
            if wish is None:
                return
            if isinstance(wish, Deaf):
                self._using = ""
                self._do_without(wish.reason)
            elif wish == self._using:
                self._announce()
            elif wish == self._wanted:
                self._load(wish)

    def _load(self, name: str, quietly: bool = False) -> None:
        try:
            recogniser = load_recogniser(name, (lambda _: None) if quietly else self._inbox.post)
        except ModelUnavailable as error:
            if not quietly:
                self._do_without(str(error))
            return
        self.listener.use(recogniser)
        self._using = recogniser.name
        self._announce()

    def _do_without(self, cause: str) -> None:
        self._inbox.post(notice("same_recogniser" if self._using else "no_hearing", cause=cause))
        self._announce(instead=bool(self._using))

    def _announce(self, instead: bool = False) -> None:
        self._inbox.post(partial(self._on_ready, Ready(bool(self._using), self._using, instead)))
