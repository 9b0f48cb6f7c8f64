"""The counts that no pay table changes, kept in the user's cache folder."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from platformdirs import user_cache_path

from stud.hands import Category, RankedHand
from stud.hands.bulk import Array, count_hands
from stud.odds.counting import Decisions, every_decision

VERSION = 1  # of what the counts mean


@cache
def decisions(qualifier: RankedHand) -> Decisions:
    name = "decisions-" + "-".join(map(str, qualifier.strength))
    return Decisions(*_kept(name, lambda: list(vars(every_decision(qualifier)).values())))


@cache
def frequencies(size: int) -> dict[Category, int]:
    (counts,) = _kept(f"hands-{size}", lambda: [np.array([*count_hands(size).values()])])
    return dict(zip(Category, counts.tolist(), strict=True))


def _kept(name: str, count: Callable[[], Sequence[Array]]) -> Sequence[Array]:
    folder = Path(os.environ.get("STUD_CACHE") or user_cache_path("stud", appauthor=False))
    path = folder / f"{name}.v{VERSION}.npz"
    # The archive has checksums, and its readers fail in many ways. Each means counting again.
    with suppress(Exception), path.open("rb") as file, np.load(file) as kept:
        return [kept[f"arr_{n}"].astype(np.int64) for n in range(kept[name].item())]
    columns = count()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as aside:
            narrow = [column.astype(np.min_scalar_type(column.max())) for column in columns]
            np.savez(Path(aside, path.name), *narrow, allow_pickle=False, **{name: len(columns)})
            Path(aside, path.name).replace(path)
    return columns
