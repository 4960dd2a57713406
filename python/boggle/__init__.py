"""Solve, score and make Boggle boards.

>>> import boggle
>>> [word.text for word in boggle.solve("qi/et")]
['quiet', 'quit', 'quite', 'tie']

Most calls take these three keywords:

language
    A code such as "fr". The default is English.
dictionary
    The path of a word list, or the words themselves, in place of the built-in words.
rules
    "classic", "solo", "big", "super-big", "stanford", "word-hunt" or "puzzle".

Bad input raises `Error`. A long call lets other threads run, and stops on Ctrl-C.
"""

from ._boards import best, generate
from ._engine import Error, __version__, credits
from ._types import Best, Board, Definition, Dictionary, Word
from ._words import Scorer, define, solve

__all__ = [
    "Best",
    "Board",
    "Definition",
    "Dictionary",
    "Error",
    "Scorer",
    "Word",
    "__version__",
    "best",
    "credits",
    "define",
    "generate",
    "solve",
]
