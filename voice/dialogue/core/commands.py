"""What the Keeper does for the commands of `always.toml`, unless a scene knows better."""

from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.questions import Question
from voice.dialogue.core.scene import find_handler
from voice.dialogue.protocol import Quit
from voice.language import Heard
from voice.script import Script


class CommonCommands:
    """The handlers of the commands that work everywhere."""

    def __init__(self, context: DialogueContext) -> None:
        self._context = context
        self._render = context.render
        self._stepped_back = 0

    def obeyed(self, intent: str) -> None:
        """Any other command ends a walk back through the messages."""
        if intent not in ("go_back", "repeat"):
            self._stepped_back = 0

    def help(self) -> Script:
        context = self._context
        if context.paused:
            return self._render("help.paused")
        question = context.questions.top
        if question is None:
            in_a_visitors_game = context.public and context.scene.saving
            return context.scene.help() + (self._render("help.leave") if in_a_visitors_game else ())
        if question.either:
            return self._render("help.either")
        if question.help:
            return question.help
        narrow = question.costly or context.questions.exclusive
        return (() if narrow else context.scene.help()) + self._render("help.question")

    def on_help(self, heard: Heard) -> None:
        self.inform(self.help())

    def on_more_help(self, heard: Heard) -> None:
        self.inform(self._render("help.public" if self._context.public else "help.more"))

    def on_attention(self, heard: Heard) -> None:
        self._context.remark(self._render("listening"))

    def on_where(self, heard: Heard) -> None:
        paused = self._render("paused") if self._context.paused else ()
        self.inform(self._context.scene.where() + paused)

    on_status = on_where

    def on_hint(self, heard: Heard) -> None:
        self.inform(self._render("no_hint") + self.help())

    def on_rules(self, heard: Heard) -> None:
        self.inform(self._render("rules"))

    def on_save(self, heard: Heard) -> None:
        key = "public" if self._context.public else "game" if self._context.scene.saving else "none"
        self.inform(self._unsaved("save.waiting") or self._render(f"save.{key}"))

    def on_repeat(self, heard: Heard) -> None:
        if self._context.asking and not self._context.paused:
            self._context.questions.ask_again()
        else:
            self._replay()

    def on_go_back(self, heard: Heard) -> None:
        if self._stepped_back + 1 >= len(self._context.replies.history):
            self._context.remark(self._render("nothing_earlier"))
        else:
            self._stepped_back += 1
            self._replay()

    def on_pause(self, heard: Heard) -> None:
        self._context.pause()

    def on_continue(self, heard: Heard) -> None:
        context = self._context
        was_paused = context.paused
        context.unpause()
        if context.asking:
            context.questions.ask_again()
        elif was_paused:
            context.speech.park(False)
            recap = () if context.speech.unfinished else context.scene.where()
            context.remark(self._render("unpaused") + recap)
        elif not (context.speech.pick_up() or context.speech.unfinished):
            context.scene.move_on(heard)

    def on_hush(self, heard: Heard) -> None:
        self._context.speech.drop()
        self._context.speech.park(True)

    def on_cancel(self, heard: Heard) -> None:
        context = self._context
        key = "cancelled" if context.speech.unfinished else "nothing_to_cancel"
        context.speech.drop()
        context.remark(self._render(key))

    def on_yes(self, heard: Heard) -> None:
        if heard.source == "keys":
            self._context.remark(self._render("no_question"))

    on_no = on_yes

    def on_home(self, heard: Heard) -> None:
        self._leave_scene()
        self._context.main_menu()

    def on_switch(self, heard: Heard) -> None:
        """Another game is opened as the menu would open it."""
        context = self._context
        if context.scene.saving and context.scene.game == heard.meaning["game"]:
            self.on_continue(heard)
        elif play := find_handler([context.menu], "switch"):
            self._leave_scene()
            play(heard)

    def on_records(self, heard: Heard) -> None:
        if tell := find_handler([self._context.menu], "records"):
            tell(heard)

    def _leave_scene(self) -> None:
        context = self._context
        context.stop_speech()
        if context.scene.saving and not context.public:
            context.say(self._unsaved("save.waiting") or self._render("saved"))

    def on_quit(self, heard: Heard) -> None:
        """Someone with their hands in their lap can't start the program again, so make sure."""
        context = self._context
        warning = self._unsaved("save.at_stake")
        nothing_to_lose = context.public and not (context.scene.saving or heard.overlapped)
        if nothing_to_lose or (not warning and (heard.source == "keys" or heard.meaning.addressed)):
            self._quit()
        else:
            context.questions.drop()
            asking = warning or self._render("quit")
            question = Question(asking, self._quit, self._stay, timeout=15, costly=True)
            context.ask(question, no_interrupt=True)

    def _stay(self) -> None:
        self._context.say(self._render("staying"), no_interrupt=True)

    def _quit(self) -> None:
        context = self._context
        context.stop_speech()
        saved = self._render("saved") if context.scene.saving and not context.public else ()
        self.close()
        context.say((self._unsaved("save.lost") or saved) + self._render("goodbye"))

    def _unsaved(self, key: str) -> Script:
        """This sentence if some game's moves are only in memory, and otherwise nothing."""
        games = self._context.store.unsaved()
        return self._render(key, games=games) if games else ()

    def close(self) -> None:
        """Leave the scene for good. `Quit` follows once the Keeper has finished."""
        context = self._context
        if not context.quitting:
            context.quitting = True
            context.close_question()
            context.clock.cancel_all()
            context.scene.leave()

    def finish(self) -> None:
        if not self._context.quitting:
            self.close()
            self._context.say(self._unsaved("save.lost"))
        self._context.effects.append(Quit())

    def inform(self, script: Script) -> None:
        """An open question stays open, and comes last."""
        context = self._context
        if context.asking and not context.paused:
            context.questions.ask_again(script)
        else:
            context.say(script, stops_clock=True)

    def _replay(self) -> None:
        context = self._context
        context.speech.drop()
        if context.replies.history:
            context.say(context.replies.history[-1 - self._stepped_back], no_interrupt=True)
