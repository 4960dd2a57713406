"""The speed of `score_many` beside that of `boggle score`: python benches/python.py target/release/boggle

Each is a whole process on one thread, which reads 300,000 rolls from a file and loads the built-in words.
"""

import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import boggle

BOARDS = 300_000
ROUNDS = 9
SCORE_MANY = "import sys, boggle; print(sum(points for _, points in boggle.Scorer().score_many(open(sys.argv[1]))))"


def timed(command: list[str]) -> tuple[float, str]:
    """The CPU time of a command, and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, printed


def main(program: str) -> None:
    """Prints the median times of runs that are taken in turns, if both give the same points."""
    program_times, python_times = [], []
    with tempfile.TemporaryDirectory() as folder:
        boards = Path(folder, "boards.txt")
        boards.write_text("\n".join(boggle.generate(BOARDS, seed=1)))
        for _ in range(ROUNDS):
            seconds, lines = timed([program, "score", "--threads", "1", str(boards)])
            program_times.append(seconds)
            seconds, total = timed([sys.executable, "-c", SCORE_MANY, str(boards)])
            python_times.append(seconds)
            if int(total) != sum(int(line.split("\t")[2]) for line in lines.splitlines()):
                sys.exit("the points differ")
    ours, python = statistics.median(program_times), statistics.median(python_times)
    print("| `boggle score` | `score_many` | Its share of the speed |\n|--:|--:|--:|")
    print(f"| {ours:.2f} s | {python:.2f} s | {ours / python:.0%} |")


if __name__ == "__main__":
    main(sys.argv[1])
