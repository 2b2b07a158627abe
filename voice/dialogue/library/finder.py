"""Examining shelves and clues, and searching among the clues."""

import re
from collections.abc import Sequence

from voice.dialogue.library.reader import Reader, listing
from voice.dialogue.library.readings import clue_parts, shelf_parts
from voice.dialogue.library.visit import Visit
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.deal import Clue
from voice.rules.library.game import check_clue, check_shelf
from voice.script import Script, read_content, spoken


class Finder:
    def __init__(self, visit: Visit, reader: Reader) -> None:
        self._visit, self._reader, self._tell = visit, reader, visit.tell
        self._heard_whole: dict[str, bool] = {}

    def on_examine(self, heard: Heard) -> None:
        if clue := heard.meaning.get("clue"):
            self._read_clue(clue)
        else:
            self._read_shelf(self._visit.shelf_meant(heard))

    on_name = on_examine

    def on_reread(self, heard: Heard) -> None:
        visit = self._visit
        if heard.meaning.get("half") == "shelf":
            self._read_shelf(visit.shelf_meant(heard))
        elif visit.state.held.clue:
            self._read_clue(visit.state.held.clue)
        else:
            raise IllegalAction("no_clue_in_hand")

    def on_visit(self, heard: Heard) -> None:
        place = heard.meaning["place"]
        clues = [clue for clue in self._visit.state.clues if clue.place == place]
        key = "search.place" if clues else "search.place_bare"
        self._list(self._tell(key, count=len(clues), where=_where(place)), clues)

    def on_search(self, heard: Heard) -> None:
        thing = heard.meaning["thing"]
        if clues := self._mentioning(thing):
            self._list(self._found(clues), clues)
        else:
            is_motif = thing in read_content("library/pairing")["motifs"]
            advice = () if is_motif else self._tell("search.other_way")
            self._visit.desk.say(self._tell("search.nothing", thing=thing) + advice)

    def on_candidates(self, heard: Heard) -> None:
        visit = self._visit
        shelf = check_shelf(visit.state, visit.shelf_meant(heard))
        visit.hold(shelf.name)
        clues = self._mentioning(shelf.motif)
        self._list(shelf.look + self._found(clues), clues)
        visit.teach("choose")

    def on_clues(self, heard: Heard) -> None:
        places = [clue.place for clue in self._visit.state.clues]
        if not places:
            raise IllegalAction("all_spent")
        counts = [
            spoken(self._tell("search.count", count=places.count(p), where=_where(p))).lower()
            for p in read_content("library/pairing")["places"]
            if p in places
        ]
        told = self._tell("search.places", count=len(places), counts=counts, place=places[0])
        self._visit.desk.say(told)

    def _read_shelf(self, name: str) -> None:
        visit = self._visit
        if name in visit.state.aside:
            plate = visit.state.deal.shelf(name).plate
            visit.desk.say(self._tell("reading.aside", shelf=name, plate=plate.told) + plate.story)
            return
        shelf = check_shelf(visit.state, name)
        visit.hold(shelf=name)
        self._offer_spelling()
        *parts, last = shelf_parts(visit.book, shelf)
        if clue := visit.state.pairs.get(name):
            last += self._tell("notes.paired_with", clue=clue)

        def finished() -> None:
            self._heard_whole[name] = True
            visit.teach("search")

        self._heard_whole.setdefault(name, False)
        self._reader.read((*parts, last), then=finished)

    def _read_clue(self, name: str) -> None:
        visit = self._visit
        check_clue(visit.state, name)
        visit.hold(clue=name)
        self._offer_spelling()
        tip = "try" if visit.state.held.shelf else "shelf"
        *parts, last = clue_parts(visit.book, visit.state.deal.clue(name))
        if not self._heard_whole.get(visit.state.held.shelf or "", True):
            last += self._tell("reading.unheard")
        self._reader.read((*parts, last), then=lambda: visit.teach(tip))

    def _offer_spelling(self) -> None:
        visit = self._visit
        deal, held = visit.state.deal, visit.state.held
        shelves = [shelf_parts(visit.book, s) for s in deal.shelves if s.name == held.shelf]
        clues = [(*c.reading, c.look) for c in deal.clues if c.name == held.clue]
        self._reader.offer_spelling(shelves + clues)

    def _mentioning(self, thing: str) -> list[Clue]:
        clues = self._visit.state.clues
        return [clue for clue in clues if re.search(rf"\b{thing}\b", spoken(clue.look))]

    def _found(self, clues: Sequence[Clue]) -> Script:
        where = list(dict.fromkeys(_where(clue.place) for clue in clues))
        return self._tell("search.found", count=len(clues), where=where)

    def _list(self, heading: Script, clues: Sequence[Clue]) -> None:
        self._reader.read(listing(heading, [clue.look + self._remark(clue) for clue in clues]))

    def _remark(self, clue: Clue) -> Script:
        state = self._visit.state
        if (state.held.shelf, clue.name) in state.ruled_out:
            return self._tell("search.ruled_out")
        shelves = [shelf for shelf, paired in state.pairs.items() if paired == clue.name]
        return self._tell("search.paired", shelf=shelves[0]) if shelves else ()


def _where(place: str) -> str:
    places = read_content("library/pairing")["places"]
    return str(places[place]["where"]) if place in places else place
