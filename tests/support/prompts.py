"""Reads a transcript as a player would."""

import re


def examples(told):
    """The things that the Keeper has suggested saying."""
    return [found.strip(" .,") for found in re.findall(r'"([^"]+)"', told)]
