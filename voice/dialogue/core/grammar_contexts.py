"""The grammar files that the Keeper adds to a scene's own."""

from voice.dialogue.core.questions import YES_OR_NO
from voice.language import GrammarContext

_AT_HOME = GrammarContext.of("always", "settings")
_IN_PUBLIC = GrammarContext.of("kiosk_visit", "always", "kiosk")


def live(own: GrammarContext, *, asking: bool = False, public: bool = False) -> GrammarContext:
    """All that can be said. A plain "yes" or "no" to a question outranks the scene's words."""
    grammar_context = own.over(_IN_PUBLIC if public else _AT_HOME)
    return YES_OR_NO.over(grammar_context) if asking else grammar_context
