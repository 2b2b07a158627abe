"""What a seat may ask for, and what is answered to it alone."""

from dataclasses import replace as with_fields
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.settings_commands import SPEEDS, SettingsCommands
from voice.dialogue.labyrinth.guide import Guide, own_keys
from voice.dialogue.protocol import ToSeat
from voice.dialogue.seats.scenes import as_race
from voice.dialogue.settings import LOUDEST, Settings
from voice.language import Heard, Intent
from voice.rules.labyrinth.game import Hint
from voice.script import Script
from voice.script.markup import Value

if TYPE_CHECKING:
    from voice.dialogue.labyrinth.race import Race

_HOST_ONLY = ("quit", "delete_save", "forget_names")  # Beside the settings.
_OWN_SETTINGS = ("faster", "slower", "normal_speed", "louder", "quieter")
_ALWAYS_HEARD = ("pause", "continue")


class SeatManners:
    """The rules for words from a seat. `seated` are those present, and `speaker` the Keeper's."""

    def __init__(self, context: DialogueContext) -> None:
        self._context = context
        self.seated: tuple[str, ...] = ()
        self.speaker = ""
        self._settings: dict[str, Settings] = {}
        self._hints: dict[str, tuple[object, int]] = {}

    @property
    def race(self) -> "Race | None":
        return as_race(self._context.scene)

    def waits_for(self, seat: str) -> str:
        """The other seat whose claim is open, if there is one."""
        claimant = self.race.claimant if self.race else ""
        return claimant if claimant != seat and claimant in self.seated else ""

    def screen(self, seat: str, heard: Heard) -> Heard | None:
        """The words as the Keeper should take them, or None if they have been dealt with."""
        intent = heard.intent
        if (claimant := self.waits_for(seat)) and not (intent and intent.name in _ALWAYS_HEARD):
            self.tell(seat, "claiming", name=claimant.capitalize())
            return None
        if intent is None:
            return with_fields(heard, addressed=True, callers=())
        if self._about_settings(seat, intent) or self._about_the_race(seat, intent):
            return None
        own = (("player", seat),) if intent.name == "pass" and not intent.get("player") else ()
        intent = with_fields(intent, slots=intent.slots + own, addressed=True)
        return with_fields(heard, intent=intent, callers=())

    def tell(self, seat: str, key: str, /, **values: Value) -> None:
        self._say(seat, self._context.phrasebook("phones").render(f"seat.{key}", **values))

    def _say(self, seat: str, script: Script) -> None:
        self._context.effects.append(ToSeat(seat, script, self._settings_of(seat)))

    def _settings_of(self, seat: str) -> Settings:
        return self._settings.get(seat, self._context.settings)

    def _about_settings(self, seat: str, intent: Intent) -> bool:
        """The phone from which the Keeper speaks sets its pace for all. Any other sets its own."""
        name = intent.name
        if name in _OWN_SETTINGS:
            if seat != self.speaker:
                self._adjust(seat, name)
            return seat != self.speaker
        setting = hasattr(SettingsCommands, f"on_{name}") and name != "settings"
        if refused := setting or name in _HOST_ONLY:
            self.tell(seat, "host_only")
        return refused

    def _adjust(self, seat: str, how: str) -> None:
        now = self._settings_of(seat)
        if how in ("louder", "quieter"):
            level = min(max(now.speech_volume + (1 if how == "louder" else -1), 1), LOUDEST)
            self._settings[seat] = replace(now, speech_volume=level)
            self.tell(seat, "volume", level=level)
            return
        speed = {
            "faster": min((s for s in SPEEDS if s > now.speed), default=now.speed),
            "slower": max((s for s in SPEEDS if s < now.speed), default=now.speed),
        }.get(how, Settings().speed)
        self._settings[seat] = replace(now, speed=speed)
        self.tell(seat, "speed", speed=speed)

    def _about_the_race(self, seat: str, intent: Intent) -> bool:
        if (race := self.race) is None:
            return False
        state, named = race.session.state, intent.get("player")
        for_another = named in state.people and named != seat and (intent.costly or intent.answer)
        owner = named if for_another else race.claimant if intent.costly else ""
        if owner and owner != seat:
            self.tell(seat, "not_yours", seat=seat.capitalize(), name=owner.capitalize())
        elif seat not in state.people:
            if not (intent.costly and state.round.live):
                return False
            self.tell(seat, "watching")
        elif race.session.alone:
            return False
        elif intent.name == "keys":
            self._say(seat, own_keys(self._context, state.keys[seat]))
        elif intent.name == "hint" and race.hunting and not self._context.paused:
            self._hint(seat, race)
        else:
            return False
        return True

    def _hint(self, seat: str, race: "Race") -> None:
        if not race.card_is_told:
            self.tell(seat, "after_the_gong")
            return
        card = race.session.state.card
        last_card, had = self._hints.get(seat, (None, 0))
        level = had + 1 if last_card is card else 1
        self._hints[seat] = card, level
        race.session.act(Hint())
        self._say(seat, Guide(self._context, card).hint(level))
