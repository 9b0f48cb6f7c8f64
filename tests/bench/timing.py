"""Clocks. Of several tries the quickest counts, and the two sides take turns."""

import subprocess
import sys
from time import perf_counter

STUD = (sys.executable, "-m", "stud")
# A child's peak memory starts from its parent's, so a small process stands between.
_PEAK = (
    "import resource as r, subprocess as s, sys, time; began = time.perf_counter();"
    "status = s.call(sys.argv[1:], stdout=s.DEVNULL);"
    "print(status, time.perf_counter() - began, r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
)


def seconds(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


def process(*words):
    """Seconds, and the peak memory of its largest process in MB."""
    command = [sys.executable, "-c", _PEAK, *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    status, taken, peak = done.stdout.split()
    assert status == "0", done.stderr
    return float(taken), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def beside(ours, peer, theirs, tries=3):
    own, other = map(min, zip(*((ours(), theirs()) for _ in range(tries)), strict=True))
    return f"stud {own:.3f} s, {peer} {other:.3f} s: {other / own:.2f} times as fast"
