"""Examining shelves and clues, and finding which clue belongs to a shelf."""

from voice.dialogue.library.reader import Reader
from voice.dialogue.library.readings import clue_parts, shelf_parts
from voice.dialogue.library.search import Search
from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library import outcomes as o
from voice.rules.library.deal import Shelf
from voice.rules.library.family import Reading
from voice.rules.library.game import check_clue, check_shelf
from voice.rules.library.writer import joined
from voice.script import Script


class Finder:
    """The handlers that examine and pair.

    A shelf with facts is read to its end, and leads on to its clue. A shelf that holds only prose
    is read a part at a time, and its clue is searched for.
    """

    def __init__(self, session: LibrarySession, reader: Reader, search: Search) -> None:
        self._session, self._reader, self._render = session, reader, session.render
        self._search = search
        self._heard_whole: dict[str, bool] = {}

    def on_examine(self, heard: Heard) -> None:
        if clue := heard.meaning.get("clue"):
            self._read_clue(clue, self._facts_cut_off())
        else:
            self.read_shelf(self._session.shelf_meant(heard))

    on_name = on_choose = on_examine

    def on_any_shelf(self, heard: Heard) -> None:
        """An open shelf other than the one in hand. After a lock, it is the newest."""
        state = self._session.state
        if not state.open:
            raise IllegalAction("all_spent" if state.at_door else "none_open")
        shelves = state.open[::-1] if state.aside and not state.shelf_in_hand else state.open
        self.read_shelf(min(shelves, key=lambda shelf: shelf.name == state.held.shelf).name)

    def on_reread(self, heard: Heard) -> None:
        session = self._session
        if heard.meaning.get("half") == "shelf":
            self.read_shelf(session.shelf_meant(heard))
        elif session.state.held.clue:
            self._read_clue(session.state.held.clue)
        else:
            raise IllegalAction("no_clue_in_hand")

    def on_candidates(self, heard: Heard) -> None:
        session = self._session
        shelf = check_shelf(session.state, session.shelf_meant(heard))
        session.hold(shelf.name)
        if not self._read_settled_clue(shelf):
            self._search.list_sharing(shelf)
            session.teach("choose")

    def on_rule_out(self, heard: Heard) -> None:
        name, clue = self._session.both_meant(heard)
        self._session.act(o.RuledOut(name, clue))
        told = self._render("notes.ruled_out", shelf=name, clue=clue)
        shelf = self._session.state.shelf_in_hand
        undecided = shelf and shelf.name == name and not self._session.chosen_clue(name)
        if not (shelf and undecided and self._read_settled_clue(shelf, (told,))):
            self._session.context.say(told, no_interrupt=True)

    def on_pair_for_me(self, heard: Heard) -> None:
        self._session.act(o.PairingSet(automatic=True))
        told, shelf = self._render("pairing.automatic"), self._session.state.shelf_in_hand
        if not shelf or self._session.state.has_clue(shelf):
            self._session.mention("pairing.automatic")
        else:
            self._read_settled_clue(shelf, (*self._facts_cut_off(), told))

    def on_pair_myself(self, heard: Heard) -> None:
        self._session.act(o.PairingSet(automatic=False))
        self._session.mention("pairing.by_hand")

    def read_shelf(self, name: str, before: Script = ()) -> None:
        session = self._session
        if name in session.state.aside:
            plate = session.state.deal.shelf(name).plate
            told = self._render("reading.aside", shelf=name, plate=plate.told)
            session.context.say(told + plate.story)
            return
        shelf = check_shelf(session.state, name)
        chosen, returning = session.chosen_clue(name), session.state.held.shelf != name
        session.hold(shelf=name)
        self._offer_spelling()
        first, *rest = shelf_parts(session.phrasebook, shelf)
        parts = (before + first, *rest)
        if not chosen and self._read_settled_clue(shelf, parts):
            return
        if not shelf.facts:
            self._read_prose(shelf, parts)
        elif chosen and returning:
            self._read_clue(chosen, parts)
        elif chosen:
            after = self._render("pairing.chosen", clue=chosen) + session.how(shelf)
            self._reader.read(_ending_with(parts, after), run_on=True)
        else:
            parts = shelf_parts(session.phrasebook, shelf, self._offer(shelf))
            self._reader.read(_ending_with(parts, self._render("pairing.which")), run_on=True)
            session.teach("pick")

    def _facts_cut_off(self) -> Reading:
        """The shelf in hand, if the player has chosen its clue before hearing it out."""
        shelf = self._session.state.shelf_in_hand
        if shelf and shelf.facts and self._reader.cut_off_before(shelf.reading[-1]):
            return shelf_parts(self._session.phrasebook, shelf)
        return ()

    def _read_prose(self, shelf: Shelf, parts: Reading) -> None:
        def finished() -> None:
            self._heard_whole[shelf.name] = True
            self._session.teach("search")

        clue = self._session.state.pairs.get(shelf.name)
        after = shelf.look + (self._render("notes.paired_with", clue=clue) if clue else ())
        self._heard_whole.setdefault(shelf.name, False)
        self._reader.read(_ending_with(parts, after), then=finished)

    def _offer(self, shelf: Shelf) -> Script:
        """The token and the clues to choose among. They come first, to push no fact from mind."""
        clues = self._session.state.candidates(shelf)
        glances = joined(clue.glance for clue in clues)
        return shelf.glance + self._render("pairing.offer", count=len(clues), clues=glances)

    def _read_settled_clue(self, shelf: Shelf, before: Reading = ()) -> bool:
        """Read the shelf's clue, if the player has nothing to choose. Tell whether that was so."""
        state = self._session.state
        candidates = state.candidates(shelf)
        if state.pairs_for_player:
            self._read_clue(shelf.clue, (*before, self._render("pairing.given")))
        elif shelf.facts and len(candidates) == 1:
            self._read_clue(candidates[0].name, (*before, self._render("pairing.only")))
        else:
            return False
        return True

    def _read_clue(self, name: str, before: Reading = ()) -> None:
        session = self._session
        check_clue(session.state, name)
        session.hold(clue=name)
        self._offer_spelling()
        clue, shelf = session.state.deal.clue(name), session.state.shelf_in_hand
        after = session.how(shelf) if shelf else ()
        if shelf and not self._heard_whole.get(shelf.name, True):
            after += self._render("reading.unheard")
        self._reader.read(
            (*before, *_ending_with(clue_parts(session.phrasebook, clue), after)),
            run_on=bool(clue.facts or before),
            then=lambda: session.teach("try" if shelf else "shelf"),
        )

    def _offer_spelling(self) -> None:
        deal, held = self._session.state.deal, self._session.state.held
        shelves = [
            (*shelf_parts(self._session.phrasebook, shelf), shelf.look)
            for shelf in deal.shelves
            if shelf.name == held.shelf
        ]
        clues = [(*c.reading, c.look) for c in deal.clues if c.name == held.clue]
        self._reader.offer_spelling(shelves + clues)


def _ending_with(parts: Reading, script: Script) -> Reading:
    return (*parts[:-1], parts[-1] + script)
