"""Making boards."""

import os
from collections.abc import Iterable

from . import _engine
from ._input import load, whole
from ._types import Best, Dictionary

_MOST_BOARDS = 1_000_000
_MOST_THREADS = 1024
_LARGEST = 2**64 - 1


def generate(
    count: int = 1,
    *,
    size: int | tuple[int, int] | None = None,
    words: tuple[int, int] | None = None,
    points: tuple[int, int] | None = None,
    difficulty: str | None = None,
    include: Iterable[str] = (),
    clean: bool = False,
    seed: int | None = None,
    language: str = "en",
    dictionary: Dictionary | None = None,
    rules: str = "classic",
) -> list[str]:
    """So many different boards. They are rolls of the dice, unless rolls seldom meet the conditions.

    size
        A side, or (rows, columns). The default is that of the rules.
    words, points
        The least and the most that a board may have, such as (80, 120).
    difficulty
        "easy", "medium" or "hard". An easier board has more common words.
    include
        Words to put on each board.
    clean
        Whether to make only boards on which no rude word can be spelled.
    seed
        The same seed gives the same boards.
    """
    conditions = _engine.Conditions(
        _range("words", words),
        _range("points", points),
        difficulty,
        [include] if isinstance(include, str) else list(include),
        clean,
    )
    terms = load(language, dictionary, rules)
    return terms.generate(whole("count", count, 0, _MOST_BOARDS), _size(size), conditions, _seed(seed))


def best(
    *,
    size: int | tuple[int, int] | None = None,
    seconds: float | None = None,
    target: int | None = None,
    threads: int | None = None,
    seed: int | None = None,
    language: str = "en",
    dictionary: Dictionary | None = None,
    rules: str = "classic",
) -> Best:
    """Searches for the board with the most points.

    size
        A side, or (rows, columns). The default is that of the rules.
    seconds
        When to stop. The default is 10, or no limit if there is a target.
    target
        Stop at a board with so many points.
    threads
        The default is one for each processor core.
    seed
        The same seed and target give the same board.
    """
    if seconds is None:
        seconds = 10 if target is None else float("inf")
    if not seconds >= 0:
        raise _engine.Error(f"seconds is {seconds}; use a number from 0 up")
    target = _LARGEST if target is None else whole("target", target, 0, _LARGEST)
    threads = os.cpu_count() or 1 if threads is None else whole("threads", threads, 1, _MOST_THREADS)
    return Best(*load(language, dictionary, rules).best(_size(size), seconds, target, threads, _seed(seed)))


def _size(size: int | tuple[int, int] | None) -> str | None:
    """A size as text."""
    if size is None:
        return None
    return "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)


def _seed(seed: int | None) -> int | None:
    """A seed, if it lies within its limits."""
    return None if seed is None else whole("seed", seed, 0, _LARGEST)


def _range(name: str, ends: tuple[int, int] | None) -> tuple[int, int] | None:
    """The least and the most of something, if they are in order."""
    if ends is None:
        return None
    if len(ends) != 2 or not 0 <= ends[0] <= ends[1] <= _LARGEST:
        raise _engine.Error(f"{name} is {ends}; give the least and the most, such as (80, 120)")
    return ends[0], ends[1]
