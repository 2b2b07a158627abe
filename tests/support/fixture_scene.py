"""A small scene that does one of everything, for testing the Keeper's core."""

from tests.support.session import SimulatedSession
from voice.dialogue.core.questions import Question
from voice.dialogue.core.scene import Scene
from voice.language import GrammarContext
from voice.script import Mark, compose

TALE = compose("One fish. Two fish. Red fish. Blue fish.")


class FixtureScene(Scene):
    """A scene with the main menu's words: `lesson` tells a tale, and `practice` asks a question."""

    def __init__(self, context):
        super().__init__(context)
        self.log = []

    @property
    def grammar_context(self):
        return GrammarContext.of("home")

    def help(self):
        return compose('Say "lesson".')

    def where(self):
        return compose("The parlour.")

    def mark_reached(self, mark):
        self.log.append(mark.name)

    def on_lesson(self, heard):
        self.context.say(TALE)

    def on_daily(self, heard):
        self.context.say((Mark("first"), *TALE, Mark("last")), resume_after=True)

    def on_records(self, heard):
        self.context.say(compose("No records."))

    def on_tour(self, heard):
        self.context.say(compose("Church. [bell] [bell] Cuckoo. [owl] [owl] [owl] Done."))

    def on_practice(self, heard):
        self.context.ask(
            Question(
                compose("This is costly. It really is. Shall I?"),
                yes=lambda: self.log.append("yes"),
                no=lambda: self.log.append("no"),
                dropped=lambda: self.log.append("dropped"),
                timeout=30,
                costly=True,
            )
        )


def fixture_scene():
    """A session with that scene in play and nothing said yet, and the scene's log."""
    table = SimulatedSession()
    scene = FixtureScene(table.context)
    table.context.switch_scene(scene)
    table.events.clear()
    return table, scene.log


def said(table):
    return [event["text"] for event in table.of("said")]


def until_said(table, text):
    table.until(lambda: text in said(table))
