"""The one place that decides what becomes of an utterance, a typed line or a key's command."""

from collections.abc import Callable

from voice.dialogue.core.answers import Answers
from voice.dialogue.core.commands import CommonCommands
from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.repair import RepairPolicy
from voice.dialogue.core.scene import find_handler
from voice.dialogue.core.settings_commands import SettingsCommands
from voice.dialogue.protocol import heard_event
from voice.language import Heard, Intent


class IntentRouter:
    """Sends each intent to its handler, by the policy that its grammar file declares.

    1. Table talk is let pass (`_is_table_talk`).
    2. What is not sure (`_is_sure`) goes to the scene's `handle_unsure`, or else to `repair`.
    3. The rest is obeyed (`_obey`) by the open question, the scene, or the common commands.
    """

    def __init__(
        self, context: DialogueContext, commands: CommonCommands, settings: SettingsCommands
    ) -> None:
        self._context, self._commands = context, commands
        # A kiosk's menu also answers, anywhere in a visit, the commands that only a kiosk has.
        kiosk = context.menu if context.public else None
        self.command_groups = (commands, settings, Answers(context, commands), kiosk)
        # At a table of phones: the words as they should be taken, or None if they are dealt with.
        self.screen: Callable[[Heard], Heard | None] = lambda heard: heard
        self.repair = RepairPolicy(context, commands, self._obey)

    def route(self, heard: Heard) -> bool:
        """Deal with it, and tell whether it was obeyed."""
        context = self._context
        context.effects.append(heard_event(heard))
        if (screened := self.screen(heard)) is None:
            return heard.intent is not None
        heard, intent = screened, screened.intent
        if context.quitting or self._is_table_talk(heard):
            return False
        if intent and self._is_sure(heard, intent):
            with context.replies.turn(click=heard.source == "voice"):
                self._obey(heard)
            return True
        if self._scene_may_judge(heard):
            with context.replies.turn():
                if context.scene.handle_unsure(heard):
                    return False
        self.repair.take(heard)
        return False

    def default(self, heard: Heard) -> None:
        """Obey a command that works everywhere."""
        context = self._context
        if handler := find_handler(self.command_groups, heard.meaning.name):
            handler(heard)
        else:
            context.say(context.render("not_now") + self._commands.help(), stops_clock=True)

    def _is_table_talk(self, heard: Heard) -> bool:
        context, intent = self._context, heard.intent
        if intent is None or context.questions.is_answer(intent.name):
            return False
        for_keeper = intent.addressed or intent.answer or intent.name == "attention"
        if heard.source == "voice" and context.settings.company and not for_keeper:
            return True
        return context.scene.is_table_talk(heard)

    def _is_sure(self, heard: Heard, intent: Intent) -> bool:
        context = self._context
        if heard.verdict != "accept":
            return False
        if not heard.overlapped or context.settings.headphones:
            return True
        if context.asking and intent.name == "yes":
            return context.questions.trusts_overlapped_yes()
        return not intent.costly

    def _scene_may_judge(self, heard: Heard) -> bool:
        """In a room too loud to pause for, mere noise must not stop the Keeper here."""
        context = self._context
        empty = not (heard.intent or heard.callers)
        yes_or_no = heard.intent is not None and heard.intent.name in ("yes", "no")
        for_question = context.asking and (empty or yes_or_no)
        noise = heard.source == "voice" and empty and context.speaking
        return not (context.paused or for_question or noise)

    def _obey(self, heard: Heard) -> None:
        context, intent = self._context, heard.meaning
        context.typed = heard.source == "keys"
        self.repair.understood(intent)
        self._commands.obeyed(intent.name)
        if intent.when_paused == "unpause":
            context.unpause()
        if not (context.paused or context.asking):
            context.speech.park(False)
        if context.paused and not self.repair.is_answered_by(intent):
            self._while_paused(heard, intent)
        elif context.questions.is_answer(intent.name):
            context.questions.answer(heard)
        elif context.asking and intent.keeps_question:
            self.default(heard)
        elif handler := find_handler(context.scene.command_groups, intent.name):
            context.questions.drop()
            context.scene.obey(handler, heard)
        else:
            self.default(heard)

    def _while_paused(self, heard: Heard, intent: Intent) -> None:
        context = self._context
        if intent.when_paused == "refuse":
            context.say(context.render("still_paused"), no_interrupt=True)
        else:
            self.default(heard)
