"""Searching among the clues: by place, by motif, and by what a token shows."""

import re
from collections.abc import Sequence

from voice.dialogue.library.reader import Reader, listing
from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.deal import Clue, Shelf
from voice.script import Script, read_content, spoken


class Search:
    """The handlers that list clues by their looks."""

    def __init__(self, session: LibrarySession, reader: Reader) -> None:
        self._session, self._reader, self._render = session, reader, session.render

    def on_visit(self, heard: Heard) -> None:
        place = heard.meaning["place"]
        clues = [clue for clue in self._session.state.clues if clue.place == place]
        key = "search.place" if clues else "search.place_bare"
        self._list(self._render(key, count=len(clues), where=self.where(place)), clues)

    def on_search(self, heard: Heard) -> None:
        thing = heard.meaning["thing"]
        if clues := [c for c in self._session.state.clues if self._mentions(c, thing)]:
            self._list(self._found(clues), clues)
        else:
            is_motif = thing in read_content("library/pairing")["motifs"]
            advice = () if is_motif else self._render("search.other_way")
            self._session.context.say(self._render("search.nothing", thing=thing) + advice)

    def on_clues(self, heard: Heard) -> None:
        places = [clue.place for clue in self._session.state.clues]
        if not places:
            raise IllegalAction("all_spent")
        phrase = self._session.phrasebook.phrase
        counts = [
            phrase("search.count", count=places.count(place), where=self.where(place))
            for place in read_content("library/pairing")["places"]
            if place in places
        ]
        told = self._render("search.places", count=len(places), counts=counts, place=places[0])
        self._session.context.say(told)

    def list_sharing(self, shelf: Shelf) -> None:
        clues = self._session.state.sharing(shelf)
        self._list(shelf.look + self._found(clues), clues)

    def where(self, place: str) -> str:
        places = read_content("library/pairing")["places"]
        return str(places[place]["where"]) if place in places else place

    def _mentions(self, clue: Clue, thing: str) -> bool:
        """A clue that holds only prose has no token, so its look is searched as text."""
        if clue.token:
            return thing in (clue.token, self._session.state.deal.shelf_of(clue.name).motif)
        return re.search(rf"\b{thing}\b", spoken(clue.look)) is not None

    def _found(self, clues: Sequence[Clue]) -> Script:
        where = list(dict.fromkeys(self.where(clue.place) for clue in clues))
        return self._render("search.found", count=len(clues), where=where)

    def _list(self, heading: Script, clues: Sequence[Clue]) -> None:
        self._reader.read(listing(heading, [clue.look + self._remark(clue) for clue in clues]))

    def _remark(self, clue: Clue) -> Script:
        state = self._session.state
        if (state.held.shelf, clue.name) in state.ruled_out:
            return self._render("search.ruled_out")
        shelves = [shelf for shelf, paired in state.pairs.items() if paired == clue.name]
        return self._render("search.paired", shelf=shelves[0]) if shelves else ()
