"""Free wording: what people mean when they don't use a grammar's sentences.

`understand.py` is the way in, and `docs/understanding.md` describes the whole.
"""
