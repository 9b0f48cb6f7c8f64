"""`make bench`: each job beside its peer, in one run. Name jobs to run only those."""

import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from stud.common.workers import cores
from tests.bench import audits, commands, hands, school

JOBS = {
    "play": hands.whole_hands,
    "audit": audits.phh_files,
    "strength": hands.one_at_a_time,
    "bulk": hands.in_bulk,
    "odds": commands.odds,
    "hand": commands.hand,
    "site": commands.site,
    "serve": commands.serve_cold,
    "restart": commands.serve_again,
    "scale": audits.at_scale,
    "class": school.under_load,
    "grid": school.grid,
}

if unknown := set(sys.argv[1:]) - JOBS.keys():
    sys.exit(f"No job {', '.join(unknown)}. The jobs are {', '.join(JOBS)}.")
print(f"{platform.machine()}, {cores()} cores, Python {platform.python_version()}")
for name in sys.argv[1:] or JOBS:
    with TemporaryDirectory() as folder:
        print(f"{name:9}{JOBS[name](Path(folder))}", flush=True)
