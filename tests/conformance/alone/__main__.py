"""`make alone`: run every wrong engine and every mutant with one operation at a time.

It prints the table of docs/conformance.md, and exits with 1 if a fault that shows is not caught.
"""

import argparse
import gc
import json
import sys
import time
from collections import Counter

from stud.conformance.protocol import OPERATIONS
from tests.conformance.alone import measure
from tests.conformance.alone.engine_search import WRONG_ENGINES
from tests.conformance.alone.mutant_search import every_mutant


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.conformance.alone", description=__doc__)
    parser.add_argument("--hands", type=int, default=300, help="the size of the random search")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("engines", "mutants"))
    parser.add_argument("--named", default="", help="only the faults with this in their names")
    parser.add_argument("--house", action="append", help="for the mutants, in place of the usual")
    given = parser.parse_args()
    gc.set_threshold(200_000)
    engines = [e for e in WRONG_ENGINES if given.named in e.name and given.only != "mutants"]
    mutants = [name for name in every_mutant() if given.named in name and given.only != "engines"]
    search, houses = (given.hands, given.seed), given.house or measure.HOUSES
    by_engines = _told(f for engine in engines for f in measure.of_an_engine(engine, *search))
    by_mutants = _told(measure.of_mutants(mutants, *search, houses) if mutants else ())
    for op in OPERATIONS:
        cells = []
        for findings in (by_engines, by_mutants):
            own = [finding for finding in findings if finding.op == op]
            shown = {(f.fault, f.house) for f in own}
            cells += [len(shown), len(shown - {(f.fault, f.house) for f in own if not f.caught_by})]
        print(f"| `{op}` |", " | ".join(f"{cell:,}" for cell in cells), "|")
    seen = {finding.fault for finding in (*by_engines, *by_mutants)}
    unseen = [name for name in (*(e.name for e in engines), *mutants) if name not in seen]
    by_theory = Counter(every_mutant()[n].theory.name for n in unseen if n in every_mutant())
    print(f"Wrong engines: {len(engines)}. Mutants: {len(mutants)}.")
    print(f"Mutants that changed no answer: {by_theory.total()}, of {dict(by_theory)}.")
    print(*(f"Changed no answer: {n}" for n in unseen if not n.startswith("floor.")), sep="\n")
    print(f"Processor time: {time.process_time():.0f} s.")
    return any(not finding.caught_by for finding in (*by_engines, *by_mutants))


def _told(findings):
    """The findings as a list. Each fault that is not caught is printed as it is met."""
    found = []
    for finding in findings:
        found.append(finding)
        if not finding.caught_by:
            print(f"NOT CAUGHT by {finding.op} under {finding.house}: {finding.fault}")
            print("  It errs on", json.dumps(finding.witness.request), flush=True)
    return found


sys.exit(main())
