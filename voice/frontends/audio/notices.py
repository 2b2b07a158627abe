"""What the machine has to say for itself."""

from random import Random

from voice.dialogue.protocol import Notice
from voice.script import Phrasebook, Sound, read_content
from voice.script.markup import Value


def notice(key: str, /, **values: Value) -> Notice:
    return Notice(Phrasebook(read_content("runtime"), Random(0)).render(key, **values))


def failure_notice(key: str, detail: str, /, **values: Value) -> Notice:
    """The detail is printed, where a listener hears only a short sound."""
    printed = (Sound("not_understood", written=detail),) if detail else ()
    return Notice((*printed, *notice(key, **values).script))
