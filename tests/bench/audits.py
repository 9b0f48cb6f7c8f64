"""`stud audit`, as a whole process."""

import sys
from pathlib import Path

from pokerkit import HandHistory

from tests.bench.hands import pokerkit_hands
from tests.bench.timing import STUD, beside, process

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
REPLAY = """
import pathlib, sys, warnings, pokerkit
warnings.simplefilter("ignore")
for path in pathlib.Path(sys.argv[1]).iterdir():
    with path.open("rb") as file:
        *_, last = pokerkit.HandHistory.load(file)
"""
# The rules that PokerKit plays, so that every hand is replayed to its end.
HOUSE = """name = "Bench"
extends = "online"
[seven-card]
heads-up-cap = "stays"
odd-chip = "first-seat"
"""


def phh_files(folder, hands=3000):
    (records := folder / "hands").mkdir()
    (house := folder / "house.toml").write_text(HOUSE)
    for number, (game, state) in enumerate(pokerkit_hands(hands)):
        history = HandHistory.from_game_state(game, state, finishing_stacks=state.stacks)
        (records / f"{number}.phh").write_text(history.dumps())
    found = beside(
        lambda: process(*STUD, "audit", records, "--rules", house)[0],
        "PokerKit",
        lambda: process(sys.executable, "-c", REPLAY, records)[0],
        tries=2,
    )
    alone, _ = process(*STUD, "audit", records, "--rules", house, "--jobs", 1)
    return f"{found} ({hands:,} files; {alone:.3f} s with --jobs 1)"


def at_scale(folder):
    room, lines = (EXAMPLES / "room.txt").read_text("utf-8"), []
    for hands in (20_000, 200_000):
        with (path := folder / "room.txt").open("w", encoding="utf-8") as file:
            file.writelines(room.replace("#1001", f"#{n}") + "\n\n" for n in range(hands))
        taken, peak = process(*STUD, "audit", path, "--rules", "online")
        lines.append(
            f"{hands:,} hands ({path.stat().st_size >> 20} MB) {taken:.1f} s, {peak:.0f} MB"
        )
    return "; ".join(lines)
