"""Turns what a caller gives into what the engine takes."""

import os
import warnings

from . import _engine
from ._types import Board, Dictionary

# A warning names the line that called the package: past `load`, and past the public call that uses it.
_CALLER = 3


def board_text(board: Board) -> str:
    """A board as text."""
    if isinstance(board, str):
        return board
    # The comma after each tile keeps one of several letters whole, even in a row of its own.
    rows = [row if isinstance(row, str) else "".join(f"{tile or '.'}," for tile in row) for row in board]
    return "".join(f"{row.strip()}/" for row in rows)


def load(language: str, dictionary: Dictionary | None, rules: str) -> _engine.Terms:
    """The words that count and the rules. What was left out of a word list becomes a warning."""
    if dictionary is None:
        terms = _engine.Terms(language, rules)
    elif isinstance(dictionary, str | os.PathLike):
        terms = _engine.Terms(language, rules, path=os.fspath(dictionary))
    else:
        terms = _engine.Terms(language, rules, words=list(dictionary))
    for note in terms.notes:
        warnings.warn(note, stacklevel=_CALLER)
    return terms


def whole(name: str, number: int, least: int, most: int) -> int:
    """A number, if it lies within its limits."""
    if not least <= number <= most:
        raise _engine.Error(f"{name} is {number}; use a number from {least:,} to {most:,}")
    return number
