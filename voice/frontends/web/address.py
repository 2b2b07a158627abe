"""The page's address and joining code, in words and in print."""

from functools import reduce
from random import Random

from voice.frontends.web.messages import wording
from voice.frontends.web.server import Server
from voice.script import Phrasebook, Script, Sound, english, read_content


def spoken_address(server: Server) -> Script:
    """A transcript gets the address as it is typed, where a listener hears a short sound."""
    book, port = Phrasebook(read_content("phones"), Random(0)), str(server.port)
    if not server.address:
        return book.render("address_local", port=port)
    parts = map(english.digits, server.address.split("."))
    numbers = reduce(lambda before, after: book.phrase("dot", before=before, after=after), parts)
    link = (Sound("understood", written=server.lan_url),)
    return book.render("address_lan", link=link, numbers=numbers, port=port, code=server.guard.code)


def printed_address(server: Server) -> list[str]:
    if not server.address:
        return [wording("printed", url=server.url)]
    phones = wording("printed_lan", url=server.lan_url, code=server.guard.code)
    return [phones, wording("printed_host", url=server.url)]
