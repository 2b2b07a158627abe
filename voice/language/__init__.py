"""Reads `grammars/`: words to intent, and the word graph that a recogniser needs."""

from voice.language.grammar import Grammar, grammar_for
from voice.language.meaning import GrammarContext, Heard, Intent
from voice.language.words import words_of

__all__ = ["Grammar", "GrammarContext", "Heard", "Intent", "grammar_for", "words_of"]
