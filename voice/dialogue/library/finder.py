"""Examining shelves and clues, and searching among the clues."""

import re
from collections.abc import Sequence

from voice.dialogue.library.reader import Reader, listing
from voice.dialogue.library.readings import clue_parts, shelf_parts
from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.deal import Clue
from voice.rules.library.game import check_clue, check_shelf
from voice.script import Script, read_content, spoken


class Finder:
    """The handlers that examine and search."""

    def __init__(self, session: LibrarySession, reader: Reader) -> None:
        self._session, self._reader, self._render = session, reader, session.render
        self._heard_whole: dict[str, bool] = {}

    def on_examine(self, heard: Heard) -> None:
        if clue := heard.meaning.get("clue"):
            self._read_clue(clue)
        else:
            self._read_shelf(self._session.shelf_meant(heard))

    on_name = on_examine

    def on_reread(self, heard: Heard) -> None:
        session = self._session
        if heard.meaning.get("half") == "shelf":
            self._read_shelf(session.shelf_meant(heard))
        elif session.state.held.clue:
            self._read_clue(session.state.held.clue)
        else:
            raise IllegalAction("no_clue_in_hand")

    def on_visit(self, heard: Heard) -> None:
        place = heard.meaning["place"]
        clues = [clue for clue in self._session.state.clues if clue.place == place]
        key = "search.place" if clues else "search.place_bare"
        self._list(self._render(key, count=len(clues), where=_where(place)), clues)

    def on_search(self, heard: Heard) -> None:
        thing = heard.meaning["thing"]
        if clues := self._mentioning(thing):
            self._list(self._found(clues), clues)
        else:
            is_motif = thing in read_content("library/pairing")["motifs"]
            advice = () if is_motif else self._render("search.other_way")
            self._session.context.say(self._render("search.nothing", thing=thing) + advice)

    def on_candidates(self, heard: Heard) -> None:
        session = self._session
        shelf = check_shelf(session.state, session.shelf_meant(heard))
        session.hold(shelf.name)
        clues = self._mentioning(shelf.motif)
        self._list(shelf.look + self._found(clues), clues)
        session.teach("choose")

    def on_clues(self, heard: Heard) -> None:
        places = [clue.place for clue in self._session.state.clues]
        if not places:
            raise IllegalAction("all_spent")
        counts = [
            self._session.phrasebook.phrase("search.count", count=places.count(p), where=_where(p))
            for p in read_content("library/pairing")["places"]
            if p in places
        ]
        told = self._render("search.places", count=len(places), counts=counts, place=places[0])
        self._session.context.say(told)

    def _read_shelf(self, name: str) -> None:
        session = self._session
        if name in session.state.aside:
            plate = session.state.deal.shelf(name).plate
            session.context.say(
                self._render("reading.aside", shelf=name, plate=plate.told) + plate.story
            )
            return
        shelf = check_shelf(session.state, name)
        session.hold(shelf=name)
        self._offer_spelling()
        *parts, last = shelf_parts(session.phrasebook, shelf)
        if clue := session.state.pairs.get(name):
            last += self._render("notes.paired_with", clue=clue)

        def finished() -> None:
            self._heard_whole[name] = True
            session.teach("search")

        self._heard_whole.setdefault(name, False)
        self._reader.read((*parts, last), then=finished)

    def _read_clue(self, name: str) -> None:
        session = self._session
        check_clue(session.state, name)
        session.hold(clue=name)
        self._offer_spelling()
        tip = "try" if session.state.held.shelf else "shelf"
        *parts, last = clue_parts(session.phrasebook, session.state.deal.clue(name))
        if not self._heard_whole.get(session.state.held.shelf or "", True):
            last += self._render("reading.unheard")
        self._reader.read((*parts, last), then=lambda: session.teach(tip))

    def _offer_spelling(self) -> None:
        session = self._session
        deal, held = session.state.deal, session.state.held
        shelves = [shelf_parts(session.phrasebook, s) for s in deal.shelves if s.name == held.shelf]
        clues = [(*c.reading, c.look) for c in deal.clues if c.name == held.clue]
        self._reader.offer_spelling(shelves + clues)

    def _mentioning(self, thing: str) -> list[Clue]:
        clues = self._session.state.clues
        return [clue for clue in clues if re.search(rf"\b{thing}\b", spoken(clue.look))]

    def _found(self, clues: Sequence[Clue]) -> Script:
        where = list(dict.fromkeys(_where(clue.place) for clue in clues))
        return self._render("search.found", count=len(clues), where=where)

    def _list(self, heading: Script, clues: Sequence[Clue]) -> None:
        self._reader.read(listing(heading, [clue.look + self._remark(clue) for clue in clues]))

    def _remark(self, clue: Clue) -> Script:
        state = self._session.state
        if (state.held.shelf, clue.name) in state.ruled_out:
            return self._render("search.ruled_out")
        shelves = [shelf for shelf, paired in state.pairs.items() if paired == clue.name]
        return self._render("search.paired", shelf=shelves[0]) if shelves else ()


def _where(place: str) -> str:
    places = read_content("library/pairing")["places"]
    return str(places[place]["where"]) if place in places else place
