"""Simulated players of the expedition, who hear only the narration and hold only so many rooms."""

from dataclasses import replace
from random import Random

from tests.support.expedition_solver import COLOURS, answers, listen
from voice.rules.expedition.game import EXPEDITION, GiveAnswer, GiveUp, NextCard
from voice.rules.expedition.journey import Departure, set_out
from voice.script import written


def narration(card):
    return written(card.reading + card.question)


def skip_to(place):
    """A step for a simulated session, which puts its expedition at the start of a later stage."""

    def skip(table):
        session = table.context.scene.session
        session.journey = replace(session.journey, place=place)

    return skip


def recalled_answer(card, holds, rng):
    """Rooms beyond `holds` are forgotten at random, with their ways. With no answer, guess."""
    notes = listen(narration(card))
    rooms = list(notes.chests)
    for room in rng.sample(rooms[1:], max(0, len(rooms) - holds)):
        notes.forget(room)
    guesses = {"number": "12345", "room": rooms, "colour": COLOURS}[card.form]
    return rng.choice(answers(notes) or guesses).capitalize()


def travel(seed, holds):
    """Play a whole expedition, one try a card. Returns (rooms, right) for each fitted card."""
    rng, journey, record = Random(seed), set_out(Departure(seed)), []
    while not journey.over:
        journey, _ = EXPEDITION.step(journey, NextCard())
        card = journey.hand.card
        said = recalled_answer(card, holds, rng)
        right = said.lower() == card.answer.lower()
        if not journey.teaching:
            record.append((len(card.rooms), right))
        journey, _ = EXPEDITION.step(journey, GiveAnswer(card.answer) if right else GiveUp())
    return record
