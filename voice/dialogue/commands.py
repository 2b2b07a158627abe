"""What the Keeper does for the commands of `always.toml`, unless a scene knows better."""

from voice.dialogue.desk import Desk
from voice.dialogue.question import Question
from voice.dialogue.signals import Quit
from voice.language import Heard
from voice.script import Script


class Commands:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._tell = desk.tell
        self._stepped_back = 0

    def obeyed(self, intent: str) -> None:
        """Any other command ends a walk back through the messages."""
        if intent not in ("go_back", "repeat"):
            self._stepped_back = 0

    def help(self) -> Script:
        desk = self._desk
        if desk.paused:
            return self._tell("help.paused")
        if desk.question is None:
            return desk.scene.help()
        if desk.question.help:
            return desk.question.help
        narrow = desk.question.costly or desk.question.exclusive
        return (() if narrow else desk.scene.help()) + self._tell("help.question")

    def on_help(self, heard: Heard) -> None:
        self._inform(self.help())

    def on_more_help(self, heard: Heard) -> None:
        self._inform(self._tell("help.public" if self._desk.public else "help.more"))

    def on_attention(self, heard: Heard) -> None:
        self._desk.say(self._tell("listening"), aside=True, free=True)

    def on_where(self, heard: Heard) -> None:
        paused = self._tell("paused") if self._desk.paused else ()
        self._inform(self._desk.scene.where() + paused)

    on_status = on_where

    def on_hint(self, heard: Heard) -> None:
        self._inform(self._tell("no_hint") + self.help())

    def on_rules(self, heard: Heard) -> None:
        self._inform(self._tell("rules"))

    def on_save(self, heard: Heard) -> None:
        key = "public" if self._desk.public else "game" if self._desk.scene.saving else "none"
        self._inform(self._unsaved("save.waiting") or self._tell(f"save.{key}"))

    def on_repeat(self, heard: Heard) -> None:
        if self._desk.question and not self._desk.paused:
            self._desk.ask_again()
        else:
            self._replay()

    def on_go_back(self, heard: Heard) -> None:
        if self._stepped_back + 1 >= len(self._desk.history):
            self._desk.say(self._tell("nothing_earlier"), aside=True, free=True)
        else:
            self._stepped_back += 1
            self._replay()

    def on_pause(self, heard: Heard) -> None:
        desk = self._desk
        desk.paused = True
        effect = desk.scene.pausing()
        desk.speech.hold()
        desk.speech.park(True)
        desk.say(effect + self._tell("paused"), aside=True)

    def on_continue(self, heard: Heard) -> None:
        desk = self._desk
        was_paused, desk.paused = desk.paused, False
        if desk.question:
            desk.ask_again()
        elif was_paused:
            desk.speech.park(False)
            recap = () if desk.speech.unfinished else desk.scene.where()
            desk.say(self._tell("unpaused") + recap, aside=True, free=True)
        elif not (desk.speech.pick_up() or desk.speech.unfinished):
            desk.say(desk.scene.where(), free=True)

    def on_hush(self, heard: Heard) -> None:
        self._desk.speech.drop()
        self._desk.speech.park(True)

    def on_cancel(self, heard: Heard) -> None:
        desk = self._desk
        key = "cancelled" if desk.speech.unfinished else "nothing_to_cancel"
        desk.speech.drop()
        desk.say(self._tell(key), aside=True, free=True)

    def on_yes(self, heard: Heard) -> None:
        if heard.source == "keys":
            self._desk.say(self._tell("no_question"), aside=True, free=True)

    on_no = on_yes

    def on_home(self, heard: Heard) -> None:
        desk = self._desk
        desk.hush()
        if desk.scene.saving and not desk.public:
            desk.say(self._unsaved("save.waiting") or self._tell("saved"))
        desk.home()

    def on_quit(self, heard: Heard) -> None:
        """Someone with their hands in their lap can't start the program again, so make sure."""
        desk = self._desk
        warning = self._unsaved("save.at_stake")
        if not warning and (heard.source == "keys" or (heard.intent and heard.intent.addressed)):
            self._quit()
        else:
            desk.drop_question()
            staying = lambda: desk.say(self._tell("staying"), aside=True)  # noqa: E731
            asking = warning or self._tell("quit")
            question = Question(asking, self._quit, staying, patience=15, costly=True)
            desk.ask(question, aside=True)

    def _quit(self) -> None:
        desk = self._desk
        desk.hush()
        saved = self._tell("saved") if desk.scene.saving and not desk.public else ()
        self.close()
        desk.say((self._unsaved("save.lost") or saved) + self._tell("goodbye"))

    def _unsaved(self, key: str) -> Script:
        """This sentence if some game's moves are only in memory, and otherwise nothing."""
        games = self._desk.store.unsaved()
        return self._tell(key, games=games) if games else ()

    def close(self) -> None:
        """Leave the scene for good. `Quit` follows once the Keeper has finished."""
        desk = self._desk
        if not desk.quitting:
            desk.quitting = True
            desk.close_question()
            desk.clock.cancel_all()
            desk.scene.leave()

    def finish(self) -> None:
        if not self._desk.quitting:
            self.close()
            self._desk.say(self._unsaved("save.lost"))
        self._desk.effects.append(Quit())

    def _inform(self, script: Script) -> None:
        """An open question stays open, and comes last."""
        desk = self._desk
        if desk.question and not desk.paused:
            desk.ask_again(script)
        else:
            desk.say(script, free=True)

    def _replay(self) -> None:
        desk = self._desk
        desk.speech.drop()
        if desk.history:
            desk.say(desk.history[-1 - self._stepped_back], aside=True)
