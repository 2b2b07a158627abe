"""Handling what is in hand: asking for one thing alone, and working a lock that is done."""

from voice.dialogue.library.grammar_contexts import last_verb
from voice.dialogue.library.notebook import Notebook
from voice.dialogue.library.reader import Reader, listing
from voice.dialogue.library.session import LibrarySession
from voice.language import Heard, words_of
from voice.language.words import DIGITS
from voice.rules.engine import IllegalAction
from voice.rules.library.handling import facts_called, move_called
from voice.rules.library.names import all_wordings, wordings
from voice.rules.library.outcomes import Handled
from voice.rules.library.state import State
from voice.rules.library.writer import joined
from voice.script import Script, spoken


class Handling:
    """The handlers of things and moves. Both are free, and can be had as often as is liked."""

    def __init__(self, session: LibrarySession, reader: Reader, notebook: Notebook) -> None:
        self._session, self._reader, self._notebook = session, reader, notebook

    def on_item(self, heard: Heard) -> None:
        facts = facts_called(self._session.state.facts_in_hand, heard.meaning["item"])
        if not facts:
            raise IllegalAction("not_in_hand")
        told = joined(fact.told for fact in facts)
        names = [wordings(pattern)[0] for pattern in facts[0].names]
        if heard.meaning.get("spelt") and (word := next(filter(str.isalpha, names), "")):
            told += self._session.render("reading.spelt", word=word, letters=list(word.upper()))
        self._reader.read((told,))

    def on_handle(self, heard: Heard) -> None:
        self._reader.read((self._make(heard.meaning["action"]),))

    def by_numbers(self, digits: str) -> bool:
        """Take too few digits for a code as the last move's verb with each. False if none fits."""
        state = self._session.state
        shelf, verb = state.shelf_in_hand, last_verb(state)
        if shelf is None or len(digits) >= len(shelf.code):
            return False
        known = {
            "".join(str(DIGITS.index(word)) for word in wording.split() if word in DIGITS): plainest
            for move in shelf.moves
            for wording in all_wordings(move.names)
            if (plainest := wordings(move.names[0])[0]).startswith(verb)
        }
        numbers = [digits] if digits in known else list(digits)
        if fitting := known.keys() >= set(numbers):
            self._reader.read((joined(self._make(known[number]) for number in numbers),))
        return fitting

    def _make(self, action: str) -> Script:
        state = self._session.state
        shelf = state.shelf_in_hand
        made = state.moves_made.get(state.held.shelf or "", ())
        move = move_called(shelf.moves, made, action) if shelf else None
        if shelf is None or move is None:
            raise IllegalAction("not_in_hand")
        self._session.act(Handled(shelf.name, move))
        return shelf.moves[move].told

    def on_found(self, heard: Heard) -> None:
        """What each move gave, once, in the order in which they were last made."""
        session = self._session
        shelf = session.state.shelf_in_hand
        if not (shelf and shelf.moves):
            self._notebook.on_notes(heard)  # With no experiments, that is all that was found.
            return
        made = list(dict.fromkeys(reversed(session.state.moves_made.get(shelf.name, ()))))
        heading = session.render("handling.found") if made else self._session.untried(shelf)
        self._reader.read(listing(heading, [shelf.moves[move].told for move in reversed(made)]))


def digits_last_told(state: State, name: str) -> str:
    """The digits that the latest move on a lock ended with, if they make a whole code."""
    if not (made := state.moves_made.get(name)):
        return ""
    shelf = state.deal.shelf(name)
    words = [word for word in words_of(spoken(shelf.moves[made[-1]].told)) if word != "and"]
    ending = words[-len(shelf.code) :]
    return "".join(str(DIGITS.index(word)) for word in ending) if set(ending) <= {*DIGITS} else ""
