"""The people of the story: what is remembered of each so far, and their roads."""

from voice.dialogue.library.reader import Reader, listing
from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.deal import Plate
from voice.rules.library.outcomes import Walked
from voice.script import Script


class People:
    """The handlers of questions about people. They tell only what a shelf has given already."""

    def __init__(self, session: LibrarySession, reader: Reader) -> None:
        self._session, self._reader, self._render = session, reader, session.render
        self._last, self._following = "", False

    def on_who(self, heard: Heard) -> None:
        self._last, self._following = heard.meaning["person"], False
        memories = [plate.story for plate in self._found(self._last)]
        whole = len(memories) == len(self._session.state.deal.road_of(self._last))
        heading = () if whole else self._render("people.so_far")
        self._reader.read(listing(heading, memories), stops_clock=True)

    def on_person_too(self, heard: Heard) -> None:
        """Whatever was last asked about somebody is asked about another."""
        following = self._following or (self._session.state.at_door and not self._last)
        (self.on_follow_person if following else self.on_who)(heard)

    def on_people(self, heard: Heard) -> None:
        names = self._session.state.people_met
        key = "people.met" if names else "story.none"
        self._session.explain(self._render(key, names=names, first=next(iter(names), "")))

    def on_keeper(self, heard: Heard) -> None:
        self._session.explain(self._session.story.keeper or self._render("people.keeper"))

    def on_follow_person(self, heard: Heard) -> None:
        """A whole road is told by its signs alone, which is all that the door wants."""
        state, person = self._session.state, heard.meaning.get("person") or self._last
        if not person:
            self.on_people(heard)
            return
        plates, self._following, self._last = self._found(person), True, person
        if len(plates) < len(state.deal.road_of(person)):
            heading = self._render("people.part_road", person=person)
            self._reader.read(listing(heading, [plate.told for plate in plates]))
            return
        self._reader.read((self._road(person),))

    def on_follow_others(self, heard: Heard) -> None:
        """The whole roads of all but the person who was just followed."""
        state = self._session.state
        followed = self._last if self._following else ""
        others = [person for person in state.people_met if person != followed]
        if not (others and state.at_door):
            self.on_people(heard)
            return
        self._reader.read((sum((self._road(person) for person in others), ()),))

    def _road(self, person: str) -> Script:
        state, plates = self._session.state, self._found(person)
        signs = [plate.start for plate in plates]
        if not state.over:
            self._session.act(Walked(tuple(signs)))
        signs += filter(None, [plates[-1].end])
        return self._render("people.road", person=person, signs=signs)

    def _found(self, person: str) -> list[Plate]:
        state = self._session.state
        if person not in state.people_met:
            raise IllegalAction("no_person")
        return [plate for plate in state.deal.road_of(person) if plate in state.plates]
