"""The listener, with a recogniser that is loaded, fetched and changed while play goes on."""

from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue

from voice.dialogue.protocol import (
    Fault,
    HearingTrouble,
    InputEvent,
    Offer,
    Ready,
    Recovered,
    VoiceBegan,
    VoiceFaded,
)
from voice.dialogue.settings import Settings
from voice.frontends.audio.loading import load_recogniser
from voice.frontends.audio.notices import failure_notice, notice
from voice.frontends.inbox import Inbox
from voice.frontends.progress import download_size
from voice.hearing import events
from voice.hearing.choose import better_model, recall, remember
from voice.hearing.engines.process import RecogniserProcess
from voice.hearing.listener import ListenerThread
from voice.language import Heard
from voice.models import ModelUnavailable, Recipe, ensure

_RETRY_SECONDS = 60.0  # Sooner would mend a kiosk faster, and load the model more often in vain.
_AS_INPUT: dict[type, InputEvent] = {
    events.Onset: VoiceBegan(),
    events.Faded: VoiceFaded(),
    events.RoomTooLoud: HearingTrouble("room"),
    events.SlowSpeaker: HearingTrouble("pace"),
    events.RecogniserLost: Fault("recogniser"),
    events.RecogniserRestored: Recovered("recogniser"),
}


class RecognitionService:
    """A listener and its recogniser. If `patient`, a lost recogniser is tried for ever.

    `on_ready` runs on the main thread. `on_voice` is told when an utterance begins and ends.
    """

    def __init__(
        self,
        inbox: Inbox,
        on_ready: Callable[[Ready], None],
        on_voice: Callable[[bool], None],
        patient: bool,
        keyboard: bool,
    ) -> None:
        self.listener, self._on_voice = ListenerThread(self._forward), on_voice
        self._inbox, self._on_ready, self._patient = inbox, on_ready, patient
        self._requests: SimpleQueue[str | events.RecogniserFailed | Recipe | None] = SimpleQueue()
        self._wanted = self._using = ""
        self._attended = not patient and keyboard
        self._offered = False
        self._recogniser: RecogniserProcess
        self._others: list[ListenerThread] = []
        inbox.spawn(self._serve_requests)

    def configure(self, settings: Settings) -> None:
        self.listener.configure(
            headphones=settings.headphones,
            push_to_talk=settings.push_to_talk,
            patient=settings.patient,
        )
        if settings.recogniser != self._wanted:
            self._wanted = settings.recogniser
            self._requests.put(self._wanted)

    def add_listener(self, sink: events.EventSink) -> ListenerThread:
        """A listener for a further microphone, which shares whichever recogniser is in use."""
        self._others.append(other := ListenerThread(sink))
        if self._using:
            other.use(self._recogniser)
        return other

    def close(self) -> None:
        self._requests.put(None)
        for listener in (*self._others, self.listener):
            listener.close()

    def _forward(self, event: events.HearingEvent) -> None:
        if isinstance(event, events.Onset | events.Faded | Heard):
            self._on_voice(isinstance(event, events.Onset))
        if isinstance(event, events.RecogniserFailed):
            self._requests.put(event)
        else:
            self._inbox.post(event if isinstance(event, Heard) else _AS_INPUT[type(event)])

    def _serve_requests(self) -> None:
        while True:
            try:
                retrying = self._patient and not self._using
                request = self._requests.get(timeout=_RETRY_SECONDS if retrying else None)
            except Empty:
                self._load(self._wanted, quietly=True)
                continue
            if request is None:
                return
            if isinstance(request, events.RecogniserFailed):
                self._using = ""
                self._inbox.post(failure_notice("deaf", request.detail))
                self._announce()
            elif isinstance(request, Recipe):
                self._take_fetched(request)
            elif request == self._using:
                self._announce()
            elif request == self._wanted:
                self._load(request)

    def _load(self, name: str, quietly: bool = False) -> None:
        tell = (lambda _: None) if quietly else self._inbox.post
        announce = self._inbox.post if self._attended and not self._using else None
        try:
            recogniser = load_recogniser(name, tell, announce)
        except ModelUnavailable as error:
            if not quietly:
                self._do_without(error)
            return
        self._recogniser, self._using = recogniser, recogniser.name
        for listener in (self.listener, *self._others):
            listener.use(recogniser)
        self._announce()
        if name == "auto" and self._attended and not self._offered:
            self._offered = True
            self._offer_better()

    def _offer_better(self) -> None:
        """Asked once on this computer. A download that was agreed to resumes at each start."""
        answer = recall("offer")
        if answer == "declined" or (recipe := better_model(self._using)) is None:
            return

        def settle(agreed: bool) -> None:
            remember("offer", "agreed" if agreed else "declined")
            if agreed:
                self._inbox.spawn(partial(self._fetch, recipe))

        if answer == "agreed":
            settle(True)
        else:
            question = notice(f"better.{recipe.name}", size=download_size(recipe)).script
            replies = notice("better.agreed").script, notice("better.declined").script
            self._inbox.post(Offer(question, *replies, settle))

    def _fetch(self, recipe: Recipe) -> None:
        """Play goes on meanwhile, so no progress is told. A failure ends the agreement."""
        try:
            ensure(recipe)
        except ModelUnavailable as error:
            self._inbox.post(failure_notice("same_recogniser", error.detail, cause=error.plain))
        else:
            self._requests.put(recipe)
        remember("offer", "declined")

    def _take_fetched(self, recipe: Recipe) -> None:
        if self._wanted == "auto":
            self._load("auto", quietly=True)
            if self._using == recipe.name:
                self._inbox.post(notice("better.ready", name=recipe.name.title()))

    def _do_without(self, error: ModelUnavailable) -> None:
        key = "same_recogniser" if self._using else "no_hearing"
        self._inbox.post(failure_notice(key, error.detail, cause=error.plain))
        self._announce(instead=bool(self._using))

    def _announce(self, instead: bool = False) -> None:
        self._inbox.post(partial(self._on_ready, Ready(bool(self._using), self._using, instead)))
