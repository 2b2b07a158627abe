"""The grammar files that the Keeper adds to a scene's own."""

from voice.dialogue.core.questions import YES_OR_NO
from voice.language import GrammarContext

_AT_THE_MENU = GrammarContext.of("always", "settings")
_AT_HOME = _AT_THE_MENU.over(GrammarContext.of("switch"))
_IN_PUBLIC = GrammarContext.of("kiosk_visit", "always", "kiosk")


def live(own: GrammarContext, *, asking: bool = False, public: bool = False) -> GrammarContext:
    """All that can be said. A plain "yes" or "no" to a question outranks the scene's words."""
    common = _IN_PUBLIC if public else _AT_THE_MENU if "home" in own.files else _AT_HOME
    grammar_context = own.over(common)
    return YES_OR_NO.over(grammar_context) if asking else grammar_context
