"""A student's solver, with any mistakes that are named: solver.py WORDS [MISTAKE...]

It keeps a set of prefixes and a set of used cells, and tries the neighbours row by row.
"""

import sys
from pathlib import Path

mistakes = set(sys.argv[2:])
board = sys.stdin.read().split()
rows, columns = len(board), len(board[0])
letters = set("".join(board).replace("q", "qu"))
words = {word for word in Path(sys.argv[1]).read_text().lower().split() if letters.issuperset(word)}
prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
shortest = 4 if "min_length" in mistakes else 3
found = []


def explore(row, column, prefix, used):
    if "wraps" in mistakes:
        row, column = row % rows, column % columns
    if not (0 <= row < rows and 0 <= column < columns):
        return
    if (row, column) in used and "reuse" not in mistakes:
        return
    face = board[row][column]
    prefix += "qu" if face == "q" and "qu" not in mistakes else face
    if prefix not in prefixes and "too_slow" not in mistakes:
        return
    if prefix in words and len(prefix) >= shortest:
        found.append(prefix)
        if "stops_at_word" in mistakes:
            return
    used.add((row, column))
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            if (down, right) != (0, 0) and not ("direction" in mistakes and (down, right) == (1, -1)):
                explore(row + down, column + right, prefix, used)
    if "no_backtrack" not in mistakes:
        used.discard((row, column))


for start_row in range(rows - 1 if "start_cells" in mistakes else rows):
    for start_column in range(columns):
        explore(start_row, start_column, "", set())

if "failed" in mistakes:
    print(board[rows])
if "unknown" in mistakes:
    found = [word for word in found if len(word) < 7]
print("\n".join(found if "repeats" in mistakes else set(found)))
