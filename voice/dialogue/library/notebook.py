"""Pen and paper: a page of digits for each shelf, and the player's own pairings."""

from collections import defaultdict

from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library import outcomes as o
from voice.rules.library.game import check_shelf, code_of
from voice.script import Script, english, read_content

MOST_DIGITS = 20


class Notebook:
    """The handlers of notes. A reading that a note cuts into goes on."""

    def __init__(self, session: LibrarySession) -> None:
        self._session, self._render = session, session.render
        self._earlier: defaultdict[str, list[str]] = defaultdict(list)

    def page(self, name: str) -> Script:
        """All that is noted for a shelf or the door."""
        state = self._session.state
        script: Script = ()
        if digits := state.notes.get(name):
            script += self._render("notes.digits", digits=self._said(digits))
        if clue := state.pairs.get(name):
            script += self._render("notes.paired_with", clue=clue)
        if out := [clue.name for clue in state.clues if (name, clue.name) in state.ruled_out]:
            script += self._render("notes.out", clues=out)
        if name == o.DOOR and state.road:
            shelves = {shelf.plate.start: shelf for shelf in state.deal.shelves}
            ends = [
                shelves[emblem].plate.end or read_content("library/door")["dark"]
                for emblem in state.road
            ]
            script += self._render("notes.road", start=state.road[0], ends=ends)
        return script

    def on_note(self, heard: Heard) -> None:
        """Digits are added to the page, but a whole code replaces it."""
        name, digits = self._page_name(heard), heard.meaning["code"]
        whole = len(digits) == len(code_of(self._session.state, name))
        self._write(name, digits if whole else self._digits(name) + digits)

    def on_note_digit(self, heard: Heard) -> None:
        name, place = self._page_name(heard), int(heard.meaning["ordinal"])
        length = len(code_of(self._session.state, name))
        if place > length:
            self._session.mention("reading.digits", count=length)
            return
        page = self._digits(name).ljust(place, o.BLANK)
        self._write(name, f"{page[: place - 1]}{heard.meaning.get('digit')}{page[place:]}")

    def on_scratch(self, heard: Heard) -> None:
        name = self._page_name(heard)
        earlier = self._earlier[name]
        if not (earlier or self._digits(name)):
            raise IllegalAction("no_notes")
        self._set(name, earlier.pop() if earlier else self._without_last(name))

    def on_scratch_digit(self, heard: Heard) -> None:
        name = self._page_name(heard)
        if not self._digits(name):
            raise IllegalAction("no_notes")
        self._write(name, self._without_last(name))

    def on_clear_notes(self, heard: Heard) -> None:
        self._write(self._page_name(heard), "")

    def on_notes(self, heard: Heard) -> None:
        name = self._page_name(heard)
        heading = self._render("notes.door" if name == o.DOOR else "notes.shelf", shelf=name)
        self._session.context.say(heading + (self.page(name) or self._render("notes.empty")))

    def on_pair(self, heard: Heard) -> None:
        shelf, clue = self._session.both_meant(heard)
        self._session.act(o.Paired(shelf, clue))
        self._session.hold(shelf, clue)
        self._session.mention("notes.paired", shelf=shelf, clue=clue)

    def _page_name(self, heard: Heard) -> str:
        session = self._session
        if session.state.at_door:
            return o.DOOR
        return check_shelf(session.state, session.shelf_meant(heard)).name

    def _digits(self, name: str) -> str:
        return self._session.state.notes.get(name, "")

    def _without_last(self, name: str) -> str:
        return self._digits(name)[:-1].rstrip(o.BLANK)

    def _write(self, name: str, digits: str) -> None:
        if len(digits) > MOST_DIGITS:
            raise IllegalAction("page_full")
        self._earlier[name].append(self._digits(name))
        self._set(name, digits)

    def _set(self, name: str, digits: str) -> None:
        self._session.act(o.Noted(name, digits))
        key = "notes.noted" if digits else "notes.cleared"
        self._session.mention(key, digits=self._said(digits))

    def _said(self, digits: str) -> list[str]:
        blank = self._session.phrasebook.phrase("notes.blank")
        return [blank if digit == o.BLANK else english.digits(digit) for digit in digits]
