"""The package, as a Python program uses it."""

import _thread
import doctest
import pickle
import threading
import time
from pathlib import Path

import boggle
import pytest

RICH = "stng/eiae/drls/sepo"
MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def texts(words):
    return [word.text for word in words]


def test_the_examples_of_the_manual_and_of_the_docstring_hold(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(block.split("```")[0] for block in MANUAL.read_text().split("```pycon\n")[1:])
    test = doctest.DocTestParser().get_doctest(examples + boggle.__doc__, {}, "the manual", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 10
    assert result.failed == 0


def test_a_word_has_its_points_and_a_path_that_spells_it():
    words = boggle.solve(RICH)
    rows = RICH.split("/")
    assert all("".join(rows[row][column] for row, column in word.path) == word.text for word in words)
    sting = next(word for word in words if word.text == "sting")
    assert (sting.points, sting.common) == (2, True)
    assert pickle.loads(pickle.dumps(sting)) == sting


@pytest.mark.parametrize("board", ["Q I\nE T\n", "qiet", ["qi", "et"], [["Qu", "I"], ["E", "T"]], ("qi\n", "et\n")])
def test_a_board_is_text_or_rows(board):
    assert boggle.solve(board) == boggle.solve("qi/et")


def test_a_row_of_tiles_keeps_long_and_blocked_ones():
    assert texts(boggle.solve([["th"], ["e"], ["n"], [""], ["y"]], dictionary=["the", "then", "theny"])) == [
        "the",
        "then",
    ]


def test_a_dictionary_is_a_path_or_any_iterable(tmp_path):
    path = tmp_path / "wörter.txt"
    path.write_text("CAT\r\nACT\r\nDOG\r\n", encoding="utf-16")
    for dictionary in [path, str(path), {"cat", "act"}, iter(["Cat\n", "act\n"])]:
        assert texts(boggle.solve("ca/tx", dictionary=dictionary)) == ["act", "cat"]


def test_what_is_left_out_of_a_dictionary_is_a_warning_on_the_callers_line():
    with pytest.warns(UserWarning, match="skipped 1 of the words") as caught:
        assert texts(boggle.solve("ca/tx", dictionary=["cat", "c4t"])) == ["cat"]
    assert caught[0].filename == __file__


def test_the_language_and_the_rules_count():
    assert "été" in texts(boggle.solve("et/es", language="fr"))
    assert texts(boggle.solve("qa/tx", rules="word-hunt", dictionary=["qat"])) == ["qat"]
    assert boggle.solve("qa/tx", dictionary=["qat"]) == []


def test_scores_are_those_of_solve_in_order_past_one_batch():
    boards = boggle.generate(30, seed=1) + boggle.generate(3, size=(2, 7), seed=1)
    solved = [boggle.solve(board) for board in boards]
    scores = [(len(words), sum(word.points for word in words)) for words in solved]
    scorer = boggle.Scorer()
    assert scorer.score_many(f"{board}\n" for board in boards * 300) == scores * 300
    assert scorer.score_many([]) == []
    assert texts(scorer.solve(boards[0])) == texts(solved[0])


def test_boards_meet_their_conditions_and_follow_their_seed():
    conditions = {"words": (80, 120), "include": ["planet"], "clean": True, "seed": 7}
    boards = boggle.generate(3, **conditions)
    assert len(set(boards)) == 3
    assert boards == boggle.generate(3, **conditions)
    for words in map(boggle.solve, boards):
        assert 80 <= len(words) <= 120
        assert "planet" in texts(words)


def test_the_best_board_reaches_its_target_with_any_threads():
    best = boggle.best(size=3, target=300, seed=1, threads=1)
    assert best.points >= 300
    assert boggle.Scorer().score_many([best.board]) == [(best.words, best.points)]
    assert boggle.best(size=3, target=300, seed=1) == best


def test_a_definition_says_why_a_word_does_not_count():
    assert boggle.define("GEESE").meanings
    assert [boggle.define(word).reason for word in ["at", "zzyzq", "\x1b[2J"]] == ["too_short", "unknown", "unknown"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: boggle.solve("abc"), "3 tiles"),
        (lambda: boggle.solve([]), "empty"),
        (lambda: boggle.solve(RICH, language="xx"), "fr"),
        (lambda: boggle.solve(RICH, rules="chess"), "classic"),
        (lambda: boggle.solve(RICH, dictionary="no such file"), "no such file: cannot be read"),
        (lambda: boggle.solve(RICH, dictionary=[]), "no English word"),
        (lambda: boggle.Scorer().score_many([RICH] * 9000 + ["a1"]), r"boards\[9000\]"),
        (lambda: boggle.generate(-1), "count is -1"),
        (lambda: boggle.generate(size=0), "size"),
        (lambda: boggle.generate(words=(9, 1)), "least and the most"),
        (lambda: boggle.generate(1000, size=1000), "cells in all"),
        (lambda: boggle.generate(seed=-1), "seed"),
        (lambda: boggle.best(threads=0), "threads"),
        (lambda: boggle.best(seconds=float("nan")), "seconds"),
    ],
)
def test_bad_input_is_a_value_error_that_names_its_cause(call, cause):
    with pytest.raises(boggle.Error, match=cause) as raised:
        call()
    assert isinstance(raised.value, ValueError)


def test_one_text_is_not_taken_for_many_boards():
    with pytest.raises(TypeError, match="put it in a list"):
        boggle.Scorer().score_many(RICH)


def endless_scoring():
    boggle.Scorer().score_many(iter(lambda: RICH, None))


@pytest.mark.parametrize(
    "call", [lambda: boggle.best(target=10**9), lambda: boggle.generate(10**6, words=(900, 999)), endless_scoring]
)
def test_another_thread_runs_during_an_endless_call_and_can_interrupt_it(call):
    threading.Timer(1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    # The work ends too, so the process comes to rest.
    for _ in range(600):
        before = time.process_time()
        time.sleep(0.1)
        if time.process_time() - before < 0.001:
            return
    pytest.fail("the work goes on")


def test_the_licences_travel_with_the_package():
    assert all(name in boggle.credits() for name in ["MIT", "SCOWL", "pyo3"])
