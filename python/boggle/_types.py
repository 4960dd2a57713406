"""What the calls take and give."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

Board: TypeAlias = str | Iterable[str] | Iterable[Iterable[str]]
"""A text such as "euir/panv/lmet/outw", or its rows, each a text or a list of tiles."""

Dictionary: TypeAlias = str | os.PathLike[str] | Iterable[str]
"""The path of a word list, or the words themselves."""


@dataclass(frozen=True)
class Word:
    """A word on a board."""

    text: str
    """The word as people write it."""
    points: int
    """What it scores under the rules."""
    path: tuple[tuple[int, int], ...]
    """The row and the column of each die, from (0, 0) at the top left."""
    common: bool
    """Whether most players know it."""


@dataclass(frozen=True)
class Best:
    """The best board that a search has seen. That is no proof that none is better."""

    board: str
    """Its rows, with / between them."""
    words: int
    """How many words it has."""
    points: int
    """What they score."""


@dataclass(frozen=True)
class Definition:
    """Whether a word counts, and what it means."""

    word: str
    """As the word list spells it, or else as it was given."""
    counts: bool
    """Whether it is a word under the rules."""
    common: bool
    """Whether most players know it."""
    reason: str
    """One of common, rare, too_short, name, abbreviation, slur and unknown."""
    meanings: tuple[str, ...]
    """One line for each sense."""
