"""A kiosk's last try at a line that was doubted or not understood, in a taster or at its menu.

A passer-by rambles, and won't learn commands, so one telling word is enough to act or to ask.
"""

from dataclasses import replace

from voice.dialogue.core import SceneContext
from voice.language import GrammarContext, Heard, Intent, grammar_for, words_of
from voice.script import read_content

_KIOSK = GrammarContext.of("kiosk", "kiosk_visit", "always")
_OF_THE_MENU = ("about", "privacy", "friend", "another", "whole", "other_game", "effort")


def take_unsure(context: SceneContext, heard: Heard) -> bool:
    """Pass it to the kiosk's menu as a doubtful request, if it could be one."""
    intent = heard.intent or telling_word(heard.text)
    # A spoken "bye" may be a misheard "five", and a doubted wish to quit is asked about.
    leaving = ("quit",) if heard.source == "keys" and not heard.intent else ()
    if intent is None or intent.name not in (*_OF_THE_MENU, *leaving):
        return False
    context.default_handler(replace(heard, intent=intent, verdict="confirm"))
    return True


def telling_word(line: str) -> Intent | None:
    """The first request in `kiosk.toml` that a word of this line points to."""
    content, words = read_content("kiosk")["telling_words"], set(words_of(line))
    refusing = words.intersection(content["refusals"])
    for request, telling in (
        content["questions"] | ({} if refusing else content["wishes"])
    ).items():
        if words.intersection(telling):
            return grammar_for(_KIOSK).parse(words_of(request))
    return None
