"""What can be said in the library. The Keeper adds the commands that are always live."""

from collections import Counter
from collections.abc import Iterable, Mapping

from voice.dialogue.library.keywords import items_of, keywords, numbered
from voice.language import GrammarContext
from voice.language.words import ORDINALS
from voice.rules.library.deal import Deal, Fact, Shelf
from voice.rules.library.dealer import STORIES
from voice.rules.library.families import FAMILIES
from voice.rules.library.names import bare, wordings
from voice.rules.library.state import State
from voice.script import read_content, spoken

FILES = ("library", "library_locks", "library_notes", "library_story")
CODE = GrammarContext.of("library_code")
CORRECTION = GrammarContext.of("confirm", "library_correction")
HINTED = GrammarContext.of("library_hinted")
OVER = GrammarContext.of("library_over")
_SHORTEST_BARE = 5  # Letters in a thing's name said alone. Shorter ones are taken for commands.
_LONGEST_LABEL = 70  # Letters. A longer fact is a list of several things.
_SHORTEST_ALIAS = 3  # Letters. Shorter words of a token are mostly "a", "of" and the like.


def table(deal: Deal | None = None) -> GrammarContext:
    """Shelves are open, and no question is pending.

    A saved deal keeps the names that it was dealt with, and answers to today's as well.
    """
    pairing = read_content("library/pairing")
    clues = [*pairing["clues"], *(clue.name for clue in (deal.clues if deal else ()))]
    return GrammarContext.of(
        *FILES,
        shelf=_aliased(_shelves(deal)),
        clue=dict.fromkeys(clues).keys(),
        place=_aliased({name: place["aliases"] for name, place in pairing["places"].items()}),
        thing=_aliased({name: motif["aliases"] for name, motif in pairing["motifs"].items()})
        | {token: token for token in _tokens(deal)},
        emblem=_emblems(deal),
        person=_people(deal),
    )


def code() -> GrammarContext:
    """The Keeper has asked for a code."""
    return CODE.over(table())


def in_hand(state: State, at_table: GrammarContext, choosing: bool) -> GrammarContext:
    """The table, and the things and moves of what is in hand.

    While the player is `choosing` a clue, its token wins over a thing of the same name.
    """
    shelves = _shelves(state.deal)
    others = [shelf for shelf in state.open if shelf.name != state.held.shelf]
    taken = {name for shelf in others for name in shelves[shelf.name]}
    taken |= {shelf.name for shelf in state.open}
    taken |= {clue.name for clue in state.clues}
    items = items_of(state.facts_in_hand, taken)
    phrases = {wording: item for wording, item in items.items() if len(wording) >= _SHORTEST_BARE}
    dials = state.people_met if state.at_door else []
    things = GrammarContext.of("library_things", item=items, phrase=phrases, dial=dials)
    words = keywords(_halves(state), items)
    telling = GrammarContext.of(keyword=words, open_shelf=[shelf.name for shelf in state.open])
    context = things.over(telling).over(at_table)
    if state.at_door:
        return _fitting(state.deal.door.code).over(context)
    if not (shelf := state.shelf_in_hand):
        return context
    if not choosing:
        labels = numbered([f.told for f in shelf.facts if len(spoken(f.told)) < _LONGEST_LABEL])
        context = _fitting(shelf.code).over(GrammarContext.of(numbered=labels)).over(context)
    if shelf.moves:
        verb = [last_verb(state)]
        moves = GrammarContext.of("library_moves", action=_actions(shelf), last_verb=verb)
        context = moves.over(context)
    tokens = _choices(state, shelf)
    if not choosing:
        return context.over(tokens)
    return tokens.over(_offered(state, shelf)).over(context)


def last_verb(state: State) -> str:
    """The verb of the latest move on the lock in hand that took an object, or its commonest."""
    shelf = state.shelf_in_hand
    if not (shelf and shelf.moves):
        return ""
    plain = [wordings(move.names[0])[0] for move in shelf.moves]
    verbs = Counter(wording.split()[0] for wording in dict.fromkeys(plain))
    made = (plain[move].split() for move in reversed(state.moves_made.get(shelf.name, ())))
    with_object = (words[0] for words in made if verbs[words[0]] > 1 and "again" not in words)
    return next(with_object, verbs.most_common(1)[0][0])


def _halves(state: State) -> dict[str, tuple[Fact, ...]]:
    if state.at_door:
        return {"the door": state.deal.door.facts}
    shelf = state.shelf_in_hand
    on_shelf = shelf.facts if shelf else ()
    in_clue = tuple(fact for fact in state.facts_in_hand if fact not in on_shelf)
    return {"the shelf": on_shelf, "the clue": in_clue}


def _fitting(code: str) -> GrammarContext:
    """The number of digits that the lock in hand takes."""
    return GrammarContext.of(lock_length=[str(len(code))])


def _shelves(deal: Deal | None) -> dict[str, list[str]]:
    """Each shelf's names. One that wasn't dealt has no aliases, to keep the grammar small."""
    dealt = {shelf.family: shelf.name for shelf in deal.shelves} if deal else {}
    shelves: dict[str, list[str]] = {name: [] for name in dealt.values()}
    for family in FAMILIES:
        lock = read_content(f"locks/{family.name}")
        aliases = lock["aliases"] if family.name in dealt or not deal else []
        shelves[dealt.get(family.name, lock["name"])] = [lock["name"], *aliases]
    return dict(sorted(shelves.items()))


def _tokens(deal: Deal | None) -> list[str]:
    """What a token may show. A deal that holds only prose took all of its from the partners."""
    sets = read_content("library/pairing")["ways"][0]["sets"]
    partners = [bare(token) for one in sets for pair in one["pairs"].items() for token in pair]
    tonight = [*(s.token for s in deal.shelves), *(c.token for c in deal.clues)] if deal else []
    return list(filter(None, dict.fromkeys(partners + tonight)))


def _emblems(deal: Deal | None) -> list[str]:
    plates = [shelf.plate for shelf in deal.shelves] if deal else []
    tonight = {emblem for plate in plates for emblem in (plate.start, plate.end) if emblem}
    return sorted(tonight | set(read_content("library/door")["former_signs"]))


def _people(deal: Deal | None) -> dict[str, str]:
    """Everyone of every story, so that no name is given away by being understood."""
    stories = (read_content(f"library/stories/{name}") for name in STORIES)
    people = {person["name"]: person["aliases"] for story in stories for person in story["people"]}
    tonight = {p.name: p.aliases for p in deal.story.people} if deal and deal.story else {}
    return _aliased(people) | _aliased(tonight)


def _actions(shelf: Shelf) -> dict[str, str]:
    """Each pattern, which a grammar can read as it stands, with its move's plainest wording."""
    return {pattern: wordings(move.names[0])[0] for move in shelf.moves for pattern in move.names}


def _choices(state: State, shelf: Shelf) -> GrammarContext:
    """The tokens of the clues that could fit, whole or by any word that only one of them has."""
    clues = [clue for clue in state.sharing(shelf) if clue.token]
    words = Counter(word for clue in clues for word in _ways_to_say(clue.token))
    details = {w: clue.name for clue in clues for w in _ways_to_say(clue.token) if words[w] == 1}
    return GrammarContext.of("library_tokens", detail=details, token=_ways_to_say(shelf.token))


def _offered(state: State, shelf: Shelf) -> GrammarContext:
    """The clues that were offered, each also by its place in the offer."""
    clues = [clue.name for clue in state.candidates(shelf)]
    places = dict(zip(ORDINALS, clues, strict=False)) | ({"last": clues[-1]} if clues else {})
    return GrammarContext.of(offered=clues, offered_as=places)


def _ways_to_say(token: str) -> list[str]:
    words = [word for word in token.split() if len(word) >= _SHORTEST_ALIAS]
    return list(dict.fromkeys(filter(None, (token, *words[:1], *words[-1:]))))


def _aliased(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    return {said: name for name, aliases in names.items() for said in (name, *aliases)}
