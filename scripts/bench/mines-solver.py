#!/usr/bin/env python3
"""Times the Minefield solver: odds beside ms_toollib, no-guess deals beside Tatham's Mines, hints and autoplay.

Everything runs on one core. It needs a release build, cargo, and sgt-mines (Debian's sgt-puzzles); the first
run installs ms_toollib under the user's cache folder. If MINEFIELD_CORPUS is set, its positions are timed too.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

# Importing the script beside this one must leave nothing in the checkout.
sys.dont_write_bytecode = True
from formats import children_time, import_peer, run_json, timed

ROOT = Path(__file__).resolve().parents[2]
BENCH = ["cargo", "bench", "--quiet", "--no-default-features", "--bench", "mines_solver"]
# Size, mines, our deals and Tatham's. His take seconds each where he is given none.
DEALS = [
    ("30x16", 99, 3000, 300),
    ("30x16", 170, 2000, 100),
    ("100x100", 2000, 500, 20),
    ("30x16", 200, 500, 0),
    ("1000x1000", 150_000, 5, 0),
]
# The rule, the first cell and the published record.
OPENINGS = [("safe", "0,0", 41.0), ("opening", "3,3", 54.3)]
COVERED = 10


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=ROOT).stdout


def compare_odds(peer, binary, folder):
    corpus = os.environ.get("MINEFIELD_CORPUS")
    for file in Path(corpus, "mines/positions").glob("*.mine") if corpus else []:
        if file.name.startswith(("exp-", "large-", "scatter-05")):
            shutil.copy(file, folder / f"corpus-{file.name}")
    kinds = defaultdict(list)
    for line in output(*BENCH, "--", folder).splitlines():
        name, our_time = line.split()
        file = folder / f"{name}.mine"
        heading, *rows = file.read_text().split()
        grid = [[int(cell) if cell.isdigit() else COVERED for cell in row] for row in rows]
        mines = int(heading.split("x")[2])
        (theirs, _), their_time = timed(time.process_time, lambda: peer.cal_probability_onboard(grid, mines), 1)
        ours = run_json(binary, "analyze", file)[0]["odds"]
        error = max(abs(a - b) for rows in zip(ours, theirs) for a, b in zip(*rows) if a is not None)
        kinds[name.rsplit("-", 1)[0]].append((float(our_time), their_time, error))
    for kind, results in sorted(kinds.items()):
        ours, theirs, errors = zip(*results)
        ours, theirs = statistics.mean(ours), statistics.mean(theirs)
        print(
            f"Odds, {len(results)} x {kind}: Minefield {ours * 1000:.3f} ms, ms_toollib {theirs * 1000:.2f} ms,"
            f" {theirs / ours:.0f} times as fast; they differ by {max(errors):.0e} at most"
        )


def mean_3bv(binary, folder, boards):
    files = [folder / f"board-{n}" for n in range(len(boards))]
    for file, board in zip(files, boards):
        file.write_text(board)
    return statistics.mean(board["3bv"] for board in run_json(binary, "inspect", *files))


def compare_deals(binary, tatham, folder, seed):
    for size, mines, our_count, their_count in DEALS:
        options = [f"--size={size}", f"--mines={mines}", f"--count={our_count}", f"--seed={seed}"]
        deals, ours = timed(children_time, lambda: run_json(binary, "generate", "--first-click=no-guess", *options), 1)
        bbbv = mean_3bv(binary, folder, ["\n".join(deal["rows"]) for deal in deals[:500]])
        line = f"No-guess {size}/{mines}: Minefield {ours / our_count * 1000:.2f} ms, mean 3BV {bbbv:.0f}"
        if their_count:
            command = [tatham, "--generate", str(their_count), f"{size}n{mines}#{seed}"]
            ids, theirs = timed(children_time, lambda: output(*command), 1)
            line += (
                f"; Tatham {theirs / their_count * 1000:.1f} ms, mean 3BV {mean_3bv(binary, folder, ids.split()):.0f};"
                f" {theirs / their_count / (ours / our_count):.0f} times as fast"
            )
        print(line)


def win_rates(binary, games, seed):
    for rule, start, record in OPENINGS:
        options = ["--level=expert", f"--first-click={rule}", f"--start={start}", f"--games={games}", f"--seed={seed}"]
        (score,), seconds = timed(children_time, lambda: run_json(binary, "autoplay", *options), 1)
        low, high = score["interval"]
        print(
            f"Expert, {rule} at {start}: won {score['won'] / games:.2%} of {games} ({low:.2%} to {high:.2%}),"
            f" {games / seconds:.0f} games a second; the record is {record}%"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="for each win rate; 200000 take five minutes")
    parser.add_argument("--seed", type=int, default=int(time.time()), help="of the first deal and game")
    parser.add_argument("--binary", default=ROOT / "target/release/minefield")
    parser.add_argument("--tatham", default="/usr/games/sgt-mines")
    options = parser.parse_args()
    if not shutil.which(options.tatham):
        parser.error(f"{options.tatham} is missing: install sgt-puzzles, or name it with --tatham")
    peer = import_peer()
    output(*BENCH, "--no-run")
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    print(f"Seed {options.seed}")
    with tempfile.TemporaryDirectory() as folder:
        compare_odds(peer, options.binary, Path(folder))
        compare_deals(options.binary, options.tatham, Path(folder), options.seed)
    print(output(*BENCH), end="")
    win_rates(options.binary, options.games, options.seed)


if __name__ == "__main__":
    main()
