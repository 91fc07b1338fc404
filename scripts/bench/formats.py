#!/usr/bin/env python3
"""Times `mines inspect` beside ms_toollib, and checks that the two agree.

Both run on one core and are compared by CPU time. Minefield's includes starting the process, ZiNi and
printing JSON; ms_toollib's leaves out starting Python and importing it. The first run installs ms_toollib
under the user's cache folder.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEER = "ms_toollib==1.5.20"
RUNS = 9
# Width, height, mines and how many boards. ms_toollib's ZiNi is quadratic, which sets the largest size.
BOARDS = [(30, 16, 99, 500), (100, 100, 2000, 10), (250, 250, 12500, 1)]


def import_peer():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "minefield-bench" / f"{PEER}-{sys.implementation.cache_tag}"
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, PEER], check=True)
    sys.path.insert(0, str(folder))
    import ms_toollib

    return ms_toollib


def run_json(binary, *arguments):
    output = subprocess.run([binary, "--json", "mines", *arguments], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def children_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(clock, work, runs):
    times = []
    for _ in range(runs):
        began = clock()
        result = work()
        times.append(clock() - began)
    return result, statistics.median(times)


def compare(what, binary, files, peer_work, runs):
    """Returns how many values differ."""
    ours, our_time = timed(children_time, lambda: run_json(binary, "inspect", *files), RUNS)
    theirs, their_time = timed(time.process_time, peer_work, runs)
    differences = [
        f"  {file}: {key} is {our[key]}, and {value} in ms_toollib"
        for file, our, their in zip(files, ours, theirs, strict=True)
        for key, value in their.items()
        if our[key] != value
    ]
    print(
        f"{what}: Minefield {our_time * 1000:.1f} ms, ms_toollib {their_time * 1000:.1f} ms,"
        f" {their_time / our_time:.1f} times as fast; {len(differences)} values differ",
        *differences,
        sep="\n",
    )
    return len(differences)


def compare_replays(peer, binary, folder):
    readers = {".avf": peer.AvfVideo, ".rmv": peer.RmvVideo, ".evf": peer.EvfVideo}
    files = sorted(file for file in folder.iterdir() if file.suffix in readers)

    def measure(file):
        video = readers[file.suffix](str(file))
        video.parse()
        video.analyse()
        video.current_time = 1e9
        return {
            "3bv": video.bbbv,
            "3bv_solved": video.bbbv_solved,
            "openings": video.op,
            "islands": video.isl,
            "time_ms": round(video.rtime * 1000),
            "left": video.left,
            "right": video.right,
            "chord": video.double,
        }

    differences = 0
    # One long game can hide how the usual ones compare.
    usual = sorted(files, key=lambda file: file.stat().st_size)[:-1]
    for what, chosen in [(f"{len(files)} replays", files), ("the same without the largest", usual)]:
        if chosen:
            differences += compare(what, binary, chosen, lambda: [measure(file) for file in chosen], runs=3)
    return differences


def compare_boards(peer, binary, width, height, mines, count):
    deals = run_json(binary, "generate", f"--size={width}x{height}", f"--mines={mines}", f"--count={count}")
    grids = [peer.cal_board_numbers([[-(cell == "*") for cell in row] for row in deal["rows"]]) for deal in deals]

    def measure(grid):
        return {"3bv": peer.cal_bbbv(grid), "openings": peer.cal_op(grid), "zini": peer.cal_zini(grid)}

    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"seed-{deal['seed']}.txt") for deal in deals]
        for file, deal in zip(files, deals):
            file.write_text("\n".join(deal["rows"]))
        what = f"{count} x {width}x{height} with {mines} mines"
        return compare(what, binary, files, lambda: [measure(grid) for grid in grids], runs=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replays", nargs="?", type=Path, help="a folder of AVF, RMV and EVF files")
    parser.add_argument("--binary", default=Path(__file__).resolve().parents[2] / "target/release/minefield")
    options = parser.parse_args()
    peer = import_peer()
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    differences = compare_replays(peer, options.binary, options.replays) if options.replays else 0
    differences += sum(compare_boards(peer, options.binary, *board) for board in BOARDS)
    sys.exit(differences > 0)


if __name__ == "__main__":
    main()
