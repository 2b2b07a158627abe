"""How often natural lines are understood, typed and spoken, beside the grammar alone."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median, quantiles

import psutil

from benchmarks import voices
from benchmarks.lines import SITUATIONS, Line, effect
from benchmarks.table import met, percent, show
from voice.hearing.audio.samples import Samples
from voice.hearing.recogniser import Guesses, Recogniser, Transcript
from voice.hearing.replay import hear
from voice.language import GrammarContext, Heard, grammar_for, words_of
from voice.language.free.recipe import MEANING
from voice.language.free.supply import SUPPLY
from voice.language.typed import read_line
from voice.language.words import DIGITS
from voice.models import ModelUnavailable, ensure

SPEAKERS = (
    *("flite:slt", "flite:rms", "flite:awb", "espeak:en-us+f3", "espeak:en-gb+m3"),
    *("piper:en_US-john-medium", "piper:en_US-ljspeech-medium", "piper:en_GB-cori-high"),
)
HEADS = ["Lines", "Right at once", "Asked", "Wrong and acted on", "Talk acted on", "Of it costly"]


@dataclass
class Tally:
    """`misses` describes each line that did not get what it should."""

    counts: Counter[str] = field(default_factory=Counter)
    misses: list[str] = field(default_factory=list)

    def add(self, line: Line, heard: Heard, note: str = "") -> None:
        """Doing one of two requests is neither right nor wrong.

        The right number without its player counts as asked, since the Keeper asks who said it.
        """
        got, further = [], heard
        while further.verdict == "accept":
            got.append(effect(further.meaning, line.situation))
            further = read_line(further.then, grammar_for(line.grammar_context))
        kind = "requests" if line.meant else "talk"
        self.counts[kind] += 1
        if tuple(sorted(got)) == line.meant:
            self.counts[f"right {kind}"] += 1
            return
        shout = bool(got) and heard.meaning.name == "shout"
        asks_who = shout and any(meant.endswith(f" {got[0]}") for meant in line.meant)
        self.counts[f"wrong {kind}"] += not (asks_who or set(got) <= set(line.meant))
        self.counts["asked"] += asks_who or (bool(line.meant) and heard.verdict == "confirm")
        costly = got and (heard.meaning.costly or heard.meaning.name == "yes")
        self.counts["costly"] += bool(costly and not line.meant)
        result = "; ".join(got) or f"{heard.verdict} {heard.text}"
        self.misses.append(f"{line.situation}: {line.text}: {result} {note}".strip())

    def row(self, title: str) -> list[object]:
        n = self.counts
        shares = (
            percent(n[key], n["requests"]) for key in ("right requests", "asked", "wrong requests")
        )
        talk = f"{n['wrong talk']} of {n['talk']}, {percent(n['wrong talk'], n['talk'])}"
        return [title, n["requests"], *shares, talk, n["costly"]]

    def targets(self, right: float) -> list[object]:
        n = self.counts
        return [
            *("Target", ""),
            f"{right:.0%}: {met(n['right requests'] >= right * n['requests'])}",
            "",
            f"2%: {met(n['wrong requests'] <= 0.02 * n['requests'])}",
            f"4%: {met(n['wrong talk'] <= 0.04 * n['talk'])}",
            f"0: {met(not n['costly'])}",
        ]


class GrammarAlone:
    """A recogniser that transcribes nothing, and gives again what it has just been asked."""

    def __init__(self, recogniser: Recogniser) -> None:
        self.name, self.prepare, self.unknown = (
            recogniser.name,
            recogniser.prepare,
            recogniser.unknown,
        )
        self.transcribing = True
        self.known: dict[bytes, Guesses] = {}
        self.transcripts: list[str] = []
        self._recogniser = recogniser

    def recognise(self, samples: Samples, grammar_context: GrammarContext) -> Guesses:
        if (key := samples.tobytes()) not in self.known:
            self.known[key] = self._recogniser.recognise(samples, grammar_context)
        return self.known[key]

    def transcribe(self, samples: Samples, grammar_context: GrammarContext) -> Transcript:
        if not self.transcribing:
            return Transcript()
        transcript = self._recogniser.transcribe(samples, grammar_context)
        self.transcripts.append(f"{transcript.text} {transcript.confidence:.2f}")
        return transcript


def report(lines: Sequence[Line], recogniser: Recogniser | None, every: int, misses: bool) -> None:
    """With a recogniser, one line in `every` is spoken too, by each synthetic voice in turn."""
    alone, rules, whole = (Tally() for _ in range(3))
    parse_ms = _type(lines, alone, _by_grammar)
    _type(lines, rules, _typed)
    megabytes = _load_model()
    typed_ms = _type(lines, whole, _typed)
    rows = [alone.row("Typed, grammar alone"), rules.row("Typed, with the rules")]
    rows += [whole.row("Typed, with the meaning model"), whole.targets(0.9)]
    more = [ours - theirs for ours, theirs in zip(typed_ms, parse_ms, strict=True)]
    slow = quantiles(more, n=20)[-1] if len(more) > 1 else more[0]
    costs = [
        [
            "A typed line, beyond the grammar",
            f"median {median(more):.0f} ms; 95% in {slow:.0f} ms",
            f"30 ms: {met(slow < 30)}",
        ],
        ["Memory for the meaning model", f"{megabytes:.0f} MB", f"120 MB: {met(megabytes <= 120)}"],
    ]
    tallies = [whole]
    if recogniser:
        held, free, pace = _speak(lines[::every], recogniser)
        rows += [held.row("Spoken, grammar alone"), free.row("Spoken, with free decoding")]
        rows.append(free.targets(0.82))
        costs.append(pace)
        tallies.append(free)
    show("Natural lines. All speech is synthetic.", ["How", *HEADS], rows)
    show("What understanding costs", ["Measure", "Figure", "Target"], costs)
    for tally in tallies if misses else ():
        print("", *tally.misses, sep="\n")


def _typed(line: Line) -> Heard:
    return read_line(line.text, grammar_for(line.grammar_context))


def _by_grammar(line: Line) -> Heard:
    intent = grammar_for(line.grammar_context).parse(words_of(line.text))
    return Heard(intent.text, "accept", intent) if intent else Heard("", "reject")


def _type(lines: Iterable[Line], tally: Tally, read: Callable[[Line], Heard]) -> list[float]:
    """Returns the milliseconds that each line took."""
    times = []
    for line in lines:
        began = time.perf_counter()
        heard = read(line)
        times.append((time.perf_counter() - began) * 1000)
        tally.add(line, heard)
    return times


def _load_model() -> float:
    """Returns the megabytes that it takes, ONNX Runtime included."""
    ensure(MEANING)
    before = psutil.Process().memory_info().rss
    SUPPLY.load_on_demand()
    if (model := SUPPLY.get()) is None:
        raise ModelUnavailable("the meaning model is switched off, or can't be fitted")
    model.scores(("hello",))
    return (psutil.Process().memory_info().rss - before) / 1e6


def _speak(lines: Sequence[Line], recogniser: Recogniser) -> tuple[Tally, Tally, list[str]]:
    speakers = list(filter(voices.present, SPEAKERS))
    if not speakers:
        raise ValueError("no synthetic voice is installed; install espeak-ng or flite")
    both, held, free = GrammarAlone(recogniser), Tally(), Tally()
    ten_words, digits = [], []
    for number, line in enumerate(lines):
        speaker = speakers[number % len(speakers)]
        samples, both.known, both.transcripts = voices.speak(line.text, speaker), {}, []
        recogniser.prepare(line.grammar_context)
        both.transcribing = True
        result = hear(samples, line.grammar_context, both)
        free.add(line, result.heard, f"({speaker}, transcribed as {both.transcripts})")
        both.transcribing = False
        held.add(line, hear(samples, line.grammar_context, both).heard)
        if 9 <= len(line.text.split()) <= 11:
            digit = voices.speak(DIGITS[1 + number % 9], speaker)
            recogniser.prepare(SITUATIONS["hunt"])
            ten_words.append(result.ms)
            digits.append(hear(digit, SITUATIONS["hunt"], recogniser).ms)
    title = "Nine to eleven spoken words, against a lone digit"
    if not digits:
        return held, free, [title, "no such line", "4 times"]
    times = median(ten_words) / median(digits)
    figure = f"{median(ten_words):.0f} ms and {median(digits):.0f} ms: {times:.1f} times"
    return held, free, [title, figure, f"4 times: {met(times <= 4)}"]
