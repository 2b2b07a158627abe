"""The race as a scene: what each command does between cards and during the hunt."""

from collections.abc import Callable

from voice.dialogue.labyrinth import moments, reports, rivals
from voice.dialogue.labyrinth.calls import Calls
from voice.dialogue.labyrinth.ending import conclude
from voice.dialogue.labyrinth.guide import ROOM_QUESTIONS, Guide, own_keys
from voice.dialogue.labyrinth.hunt import Hunt
from voice.dialogue.labyrinth.lineup import Lineup, introduction, next_strength
from voice.dialogue.labyrinth.match import Match
from voice.dialogue.question import Question
from voice.dialogue.scene import Handler, Scene
from voice.language import Heard, Moment
from voice.rules.labyrinth.game import Draw, Hint, Leave, Pass, Tune
from voice.script import Script

Again = Callable[[Lineup, bool], None]


class Race(Scene):
    """`again` starts another game with a line-up, after set-up if its second argument is true."""

    ambience = "labyrinth"

    def __init__(self, match: Match, resumed: bool, again: Again) -> None:
        super().__init__(match.desk)
        self.match, self._resumed, self._again, self._tell = match, resumed, again, match.tell
        self._hunt = Hunt(match)
        self._calls = Calls(match, lambda: self._hunt)
        self._keys_told: dict[str, int] = {}
        self._rematch = Lineup.of(match.state)

    @property
    def moment(self) -> Moment:
        state, alone = self.match.state, self.match.alone
        if self._hunt.claims.stage:
            return self._hunt.claims.moment
        rooms = list(state.card.rooms) if state.drawn else []
        hunt = moments.lone_hunt(alone, rooms) if alone else moments.race(state.people, rooms)
        if state.round.live:
            return hunt
        between = moments.BETWEEN.over(hunt)
        return moments.OVER.over(between) if state.winner else between

    @property
    def saving(self) -> bool:
        return not self.match.state.winner

    @property
    def expects_answer(self) -> bool:
        return bool(self.match.alone) and self._hunt.reading.over and self.match.state.round.live

    def enter(self) -> None:
        match, state = self.match, self.match.state
        if state.winner:
            conclude(match)
        elif state.round.live:
            out = [name for name in state.people if name not in state.still_in]
            recap = self._recap() + sum((match.about("refused.out", name) for name in out), ())
            self._hunt.read(recap + self._key_news() + self._tell("hunt.again"))
        elif self._resumed:
            self.desk.say(self._recap() + reports.next_draw(match))
        else:
            self.desk.say(introduction(match))

    def pausing(self) -> Script:
        return self._hunt.claims.pausing()

    def leave(self) -> None:
        self._hunt.claims.leaving()
        self.match.journal.close()

    def help(self) -> Script:
        match, state = self.match, self.match.state
        player = self._hunt.claims.player or state.people[0]
        if stage := self._hunt.claims.stage:
            return match.about(f"help.{'objection' if stage == 'objection' else 'number'}", player)
        if state.round.live:
            return match.about("help.hunt", player, room=state.card.entrance)
        if state.winner:
            return self._tell("help.over")
        script = self._tell("help.between" if state.drawn else "help.first")
        script += self._tell("help.rivals") if state.rivals else ()
        return script + (() if match.alone else self._tell("help.table", name=player.capitalize()))

    def where(self) -> Script:
        match, state = self.match, self.match.state
        if state.winner:
            return self._tell("where.over") + reports.score(match) + self._tell("end.next")
        place = "where.hunt" if state.round.live else "where.between"
        script = self._tell(place, level=state.setup.level, card=state.drawn) + reports.score(match)
        if match.alone:
            script += own_keys(self.desk, state.keys[match.alone])
        return script if state.round.live else script + self._tell("draw.alone")

    def simpler(self) -> Script:
        return self._tell("help.simpler")

    def handler(self, intent: str) -> Handler | None:
        if intent in ROOM_QUESTIONS:
            return self._about_rooms
        return self._calls.handler(intent) or super().handler(intent)

    def ignores(self, heard: Heard) -> bool:
        return self._calls.ignores(heard)

    def unsure(self, heard: Heard) -> bool:
        return self._calls.unsure(heard)

    def key(self, name: str) -> bool:
        return self._calls.key(name)

    def reached(self, mark: str) -> None:
        self._hunt.reached(mark)

    def fell_quiet(self) -> None:
        self._hunt.claims.fell_quiet()
        if not self._hunt.reading.was_last:
            self._hunt.rivals.hold_back(rivals.BREATHING_SPACE)

    def on_draw(self, heard: Heard) -> None:
        match = self.match
        if match.state.winner:
            self.desk.say(self.where())
            return
        match.act(Draw())
        self._hunt = Hunt(match)
        self._hunt.read(self._key_news() + self._tell("hunt.card", card=match.state.drawn))

    def on_continue(self, heard: Heard) -> None:
        """Between cards, with nothing left to say, "keep going" asks for the next."""
        speech, state = self.desk.speech, self.match.state
        if state.round.live or speech.unfinished or not self.match.alone:
            self.desk.as_usual(heard)
        elif not speech.pick_up():
            self.on_draw(heard)

    def on_repeat(self, heard: Heard) -> None:
        hunt = self._hunt
        if self.match.state.round.live and not hunt.claims.stage and hunt.reading.was_last:
            self.on_reread(heard)
        else:
            self.desk.as_usual(heard)

    def on_reread(self, heard: Heard) -> None:
        state = self.match.state
        if not state.drawn:
            self.desk.say(self._tell("refused.no_card.you"))
        elif not state.round.live:
            self.desk.say(sum((step.told for step in state.card.steps), ()))
        elif self.match.alone or self._hunt.reading.over:
            self._hunt.read()
        else:
            self._hunt.after_the_gong("reread", self._hunt.read)

    def on_hint(self, heard: Heard) -> None:
        match = self.match
        if not match.state.round.live or self._hunt.claims.stage:
            self.desk.say(self._tell("hint.not_now") + self.help(), free=True)
            return

        def hint() -> Script:
            match.act(Hint())
            return Guide(self.desk, match.state.card).hint(match.state.round.hints)

        self._answer(heard, hint, spoils=True)

    def on_score(self, heard: Heard) -> None:
        self._answer(heard, lambda: reports.score(self.match))

    def on_keys(self, heard: Heard) -> None:
        self._answer(heard, lambda: reports.keys(self.match))

    def on_why(self, heard: Heard) -> None:
        drawn = self.match.state.drawn
        self.desk.say(reports.why(self.match) if drawn else self._tell("refused.no_card.you"))

    def on_rules(self, heard: Heard) -> None:
        family = self._tell("intro.family_rule") if self.match.state.family else ()
        self.desk.say(self._tell("rules") + family, free=True)

    def on_pass(self, heard: Heard) -> None:
        match = self.match
        player = heard.meaning.get("player") or match.alone

        def everyone() -> None:
            self._hunt.make(Pass(match.people_hunting))

        def one(player: str) -> None:
            self._hunt.make(Pass([player]), match.about("pass.one", player))

        if not match.state.round.live:
            self.desk.say(self._tell("refused.no_card.you"))
        elif not player:
            self.desk.ask(Question(self._tell("pass.ask"), everyone, patience=10, costly=True))
        elif heard.source == "keys" or match.alone:
            one(player)
        else:  # "Falcon, pass" is one sound away from a claim.
            asking = self._tell("pass.ask_one", name=player.capitalize())
            self.desk.ask(Question(asking, lambda: one(player), patience=10, costly=True))

    def on_leave(self, heard: Heard) -> None:
        match, player = self.match, heard.meaning["player"]

        def leave() -> None:
            stand_in = rivals.fresh_names(1, taken=match.state.keys)[0]
            self._hunt.make(Leave(player, stand_in))

        if match.alone or match.state.winner:
            self.desk.say(self._tell("leave.last"), free=True)
        elif heard.source == "keys":
            leave()
        else:
            asking = self._tell("leave.ask", name=player.capitalize())
            self.desk.ask(Question(asking, leave, patience=10, costly=True))

    def on_strength(self, heard: Heard) -> None:
        if not self.match.state.rivals:
            over = self.match.state.winner
            (self.on_change if over else self.on_other_level)(heard)
            return
        now = self._rematch if self.match.state.winner else self.match.state
        strength = next_strength(now.strength, heard.meaning["strength"])
        self._tune(Tune(strength, now.head_start))
        self.desk.say(self._tell(f"strength.{strength}") + self._prompt())

    def on_other_level(self, heard: Heard) -> None:
        self.desk.say(self._tell("strength.same_level"))

    def on_head_start(self, heard: Heard) -> None:
        state, wanted = self.match.state, not heard.meaning.get("off")
        if state.family:
            self._tune(Tune(state.strength, wanted))
        key = "needs_family" if not state.family else "on" if wanted else "off"
        self.desk.say(self._tell(f"head_start.{key}") + self._prompt())

    def on_rematch(self, heard: Heard) -> None:
        self._again(self._rematch.seated_as(self.match.state), False)

    def on_change(self, heard: Heard) -> None:
        self._again(self._rematch.seated_as(self.match.state), True)

    on_levels = on_change

    def on_level(self, heard: Heard) -> None:
        self._rematch.level = heard.meaning["level"]
        self.on_change(heard)

    def _tune(self, tune: Tune) -> None:
        self._rematch.strength, self._rematch.head_start = tune.strength, tune.head_start
        if not self.match.state.winner:
            self.match.act(tune)

    def _recap(self) -> Script:
        return self._tell("resumed") + reports.score(self.match)

    def _prompt(self) -> Script:
        return self._tell("end.next" if self.match.state.winner else "draw.alone")

    def _about_rooms(self, heard: Heard) -> None:
        state, question = self.match.state, heard.meaning
        if not state.drawn:
            self.desk.say(self._tell("refused.no_card.you"))
            return
        known = question.get("room") in {step.room for step in self._hunt.reading.told}
        spoils = question.name != "contents" or not known
        self._answer(heard, lambda: Guide(self.desk, state.card).answer(question), spoils)

    def _answer(self, heard: Heard, answer: Callable[[], Script], spoils: bool = False) -> None:
        """Before the gong, only a lone player is answered, and only if it gives nothing away."""
        reading = self._hunt.reading

        def tell() -> None:
            self.desk.say(answer(), free=True)

        early = self.match.state.round.live and not reading.over
        if early and (not self.match.alone or (spoils and reading.gong_at is None)):
            self._hunt.after_the_gong(heard.meaning.text, tell)
        else:
            tell()

    def _key_news(self) -> Script:
        """Who holds which keys, if that has changed. A lone player is reminded of their own."""
        match = self.match
        held = {name: keys for name, keys in match.state.keys.items() if keys}
        changed, self._keys_told = held != self._keys_told, held
        if changed:
            return reports.keys(match)
        if match.alone in held:
            return own_keys(self.desk, held[match.alone])
        return ()
