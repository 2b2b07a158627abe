"""Who has the floor. A voice pauses the Keeper, unless the room is too loud for that."""

from voice.dialogue.core.context import DialogueContext

MOST_FALSE_STARTS = 4  # Pauses in a row for nothing, with no sentence finished between them.
CALM_SECONDS = 45.0  # Of quiet, before a loud room may pause the Keeper again.


class Floor:
    """The turn to speak. `taken`: someone is speaking, so speech and timers wait for them."""

    def __init__(self, context: DialogueContext) -> None:
        self._context = context
        self.taken = False
        self._paused_speech = self._loud = False
        self._told: set[str] = set()
        self._false_starts = 0
        self._last_noise = 0.0

    def voice_began(self) -> None:
        context = self._context
        if context.clock.now - self._last_noise > CALM_SECONDS:
            self._loud = False
        talking = context.speech.sounding is not None
        if context.quitting or (self._loud and talking):
            return
        self.taken, self._paused_speech = True, talking or self._paused_speech
        context.speech.hold()

    def voice_ended(self, obeyed: bool) -> None:
        context = self._context
        paused, self._paused_speech, self.taken = self._paused_speech, False, False
        if obeyed:
            self._false_starts = 0
            return
        self._last_noise = context.clock.now
        self._false_starts += paused
        if self._false_starts >= MOST_FALSE_STARTS:
            self._loud, self._false_starts = True, 0
            self.trouble("room")

    def trouble(self, cause: str) -> None:
        """Say what would help in a loud room, or give a slow speaker more time. Each, once."""
        context = self._context
        if cause in self._told or context.quitting:
            return
        self._told.add(cause)
        place = "public" if context.public else "home"
        if cause == "room":
            context.remark(context.render(f"loud_room.{place}"))
        elif not context.settings.patient:
            context.change_settings(patient=True)
            context.remark(context.render(f"more_time.{place}"))

    def sentence_ended(self) -> None:
        self._false_starts = 0
