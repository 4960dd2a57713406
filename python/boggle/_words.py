"""Finding, counting and looking up words."""

from collections.abc import Iterable
from itertools import islice

from . import _engine
from ._input import board_text, load
from ._types import Board, Definition, Dictionary, Word

# So many boards go to the engine at a time. It is enough to make each call cheap, and a stream is never held whole.
_BATCH = 32768


def solve(
    board: Board, *, language: str = "en", dictionary: Dictionary | None = None, rules: str = "classic"
) -> list[Word]:
    """Every word on a board, in alphabetical order.

    Each call reads the dictionary again. For many boards, make a `Scorer`.
    """
    return _words(load(language, dictionary, rules).solve(board_text(board)))


def define(
    word: str, *, language: str = "en", dictionary: Dictionary | None = None, rules: str = "classic"
) -> Definition:
    """Whether a word counts, and what it means."""
    spelling, counts, common, reason, meanings = load(language, dictionary, rules).define(word)
    return Definition(spelling, counts, common, reason, tuple(meanings))


class Scorer:
    """Scores and solves many boards with one word list. Make it once. Threads can share it."""

    def __init__(self, *, language: str = "en", dictionary: Dictionary | None = None, rules: str = "classic") -> None:
        """Reads and indexes the words."""
        self._index = _engine.Index(load(language, dictionary, rules))

    def score_many(self, boards: Iterable[Board]) -> list[tuple[int, int]]:
        """The number of words and the points of each board, in order. An open file of one board a line will do."""
        if isinstance(boards, str):
            raise TypeError("boards is one text; put it in a list, or open the file that it names")
        rest = iter(boards)
        scores: list[tuple[int, int]] = []
        # A call for each text would take a twentieth of the time.
        while batch := [board if isinstance(board, str) else board_text(board) for board in islice(rest, _BATCH)]:
            scores += self._index.score(batch, len(scores))
        return scores

    def solve(self, board: Board) -> list[Word]:
        """Every word on a board, in alphabetical order. A word with several paths may have any of them."""
        return _words(self._index.solve(board_text(board)))


def _words(found: list[tuple[str, int, list[tuple[int, int]], bool]]) -> list[Word]:
    """The words that the engine has found."""
    return [Word(text, points, tuple(path), common) for text, points, path, common in found]
