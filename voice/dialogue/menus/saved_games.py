"""The list of saved games, from which one is resumed or deleted by its number."""

from collections.abc import Callable
from datetime import date

from voice.dialogue import games
from voice.dialogue.core import Question, SceneContext
from voice.dialogue.store import SavedGame
from voice.language import Heard
from voice.script import Script

PAGE = 3  # More at once are hard to keep in the head.


class SavedGames:
    """The list, latest first. A game keeps its number when another is deleted."""

    def __init__(self, context: SceneContext, resume: Callable[[str, str], None]) -> None:
        self._context, self._resume = context, resume
        self._phrasebook = context.phrasebook("home")
        self._render = self._phrasebook.render
        found = [save for save in context.store.saves() if save.game in games.GAMES]
        self.saves = dict(enumerate(found, start=1))
        self._told = 0

    def opening(self) -> Script:
        return self._render("list.count", count=len(self.saves)) + self._next_page()

    def help(self) -> Script:
        if not self.saves:
            return ()
        more = self._render("list.more") if self._told < max(self.saves) else ()
        return self._render("list.help", number=min(self.saves)) + more

    def on_more_saves(self, heard: Heard) -> None:
        self._context.say(self._next_page())

    def on_resume_save(self, heard: Heard) -> None:
        if number := self._chosen(heard):
            self._resume(self.saves[number].game, self.saves[number].token)

    def on_delete_save(self, heard: Heard) -> None:
        if not (number := self._chosen(heard)):
            return

        def delete() -> None:
            if self._context.store.delete(self.saves[number].token):
                del self.saves[number]
                self._context.say(self._render("list.deleted"))

        asking = self._described(number) + self._render("list.delete")
        self._context.ask(Question(asking, delete, costly=True))

    def _chosen(self, heard: Heard) -> int | None:
        number = int(heard.meaning.slots[0][1])  # It has one slot, however the number was said.
        if number in self.saves:
            return number
        self._context.say(self._render("list.no_such", number=number) + self.help())
        return None

    def _next_page(self) -> Script:
        page = [number for number in self.saves if number > self._told][:PAGE]
        self._told = max(page, default=self._told)
        told = tuple(item for number in page for item in self._described(number))
        return (told or self._render("list.end")) + self.help()

    def _described(self, number: int) -> Script:
        save: SavedGame = self.saves[number]
        about = games.entry(save.game).describe(self._context, save.token)
        about = about or self._render("list.unreadable", game=save.game)
        return self._render("list.item", number=number, about=about, day=self._played(save.day))

    def _played(self, day: date | None) -> Script:
        if day is None:
            return self._render("list.unwritten")
        ago = (self._context.today - day).days
        if ago < 2:
            return self._render("list.yesterday" if ago == 1 else "list.today")
        names = self._phrasebook.entry
        if ago < 7:
            return self._render("list.weekday", day=names("weekdays")[day.weekday()])
        return self._render("list.date", month=names("months")[day.month - 1], day=day.day)
