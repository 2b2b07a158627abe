"""The door, the bookplates, and walking their roads."""

from functools import partial

from voice.dialogue.library.reader import Reader, listing
from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.deal import Plate
from voice.rules.library.game import check_door
from voice.rules.library.outcomes import Walked
from voice.script import Script


class DoorCommands:
    """The handlers of the door, the plates and the story."""

    def __init__(self, session: LibrarySession, reader: Reader) -> None:
        self._session, self._reader, self._render = session, reader, session.render

    def on_door(self, heard: Heard) -> None:
        check_door(self._session.state)
        self.read()

    def read(self) -> None:
        door = self._session.state.deal.door
        self._reader.offer_spelling([(door.reading,)])
        self._reader.read((door.reading + self.how(),))

    def how(self) -> Script:
        """What to say at the door. One with dials for people must not tell whose road is first."""
        state = self._session.state
        if names := state.people_met:
            return self._render("door.people", names=names, first=names[0])
        return self._render("door.how", first=state.deal.door.emblems[0])

    def on_plates(self, heard: Heard) -> None:
        plates = [plate.told for plate in self._plates().values()]
        self._reader.read(listing(self._render("door.plates", count=len(plates)), plates))

    def on_story(self, heard: Heard) -> None:
        """In the order found, until the door has shown the true one."""
        state = self._session.state
        plates, deal = state.plates, state.deal
        if state.over:
            starts = [person.road for person in self._session.story.people] or deal.door.emblems
            plates = [plate for start in starts for plate in deal.road(start)]
        lines = [plate.story for plate in plates]
        self._reader.read(
            listing(self._render("story.heading" if lines else "story.none"), lines),
            stops_clock=True,
        )

    def on_follow(self, heard: Heard) -> None:
        self._follow(heard.meaning["emblem"])

    def on_walk_on(self, heard: Heard) -> None:
        if not (emblem := self._ahead()):
            raise IllegalAction("no_road")
        self._follow(emblem)

    def _plates(self) -> dict[str, Plate]:
        return {plate.start: plate for plate in self._session.state.plates}

    def _ahead(self) -> str | None:
        road = self._session.state.road
        plate = self._plates().get(road[-1]) if road else None
        return plate.end if plate else None

    def _follow(self, emblem: str) -> None:
        session = self._session
        plate = self._plates().get(emblem)
        if plate is None:
            session.context.say(self._render("door.no_plate", emblem=emblem))
            return
        road = (*session.state.road, emblem) if emblem == self._ahead() else (emblem,)
        session.act(Walked(road))
        step = self._render("door.step", story=plate.story, plate=plate.told)
        if len(session.state.deal.road(emblem)) > 1 and (end := plate.end):
            prompt = self._render("door.onward") if len(road) == 1 else ()
            self._reader.read((step + prompt,), stops_clock=True, onward=lambda: self._follow(end))
        else:
            self._end_road(step, road[0])

    def _end_road(self, step: Script, start: str) -> None:
        """At the door, name the dial that this road belongs to. "Next" takes the one after it."""
        state, read = self._session.state, partial(self._reader.read, stops_clock=True)
        dials = state.deal.door.emblems
        if state.deal.story or not state.at_door or start not in dials:
            read((step + self._render("door.road_ends", start=start),))
            return
        place = dials.index(start) + 1
        step += self._render("door.dial_ends", start=start, place=place)
        if place == len(dials):
            read((step + self._render("door.last_dial"),))
        else:
            step += self._render("door.next_dial", emblem=dials[place])
            read((step,), onward=partial(self._follow, dials[place]))
