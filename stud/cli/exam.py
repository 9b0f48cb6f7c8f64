"""`stud exam`: writes a new exam on paper and, apart, its key."""

from functools import partial
from pathlib import Path

from stud.cli.console import Console, ExitStatus
from stud.cli.usage import Option
from stud.cli.values import whole_number
from stud.errors import InputError
from stud.messages import Message

_NO_SUCH_GAME = Message(
    "exam.no-such-game", "This rule book has no game “{word}”. Its games are: {choices}"
)
_WRITTEN = Message(
    "exam.written", "Paper {name} is ready to print: {path}. Keep its key apart: {file}"
)


def run(
    console: Console, rules: str | None, out: str | None, game: str | None, seed: int | None
) -> ExitStatus:
    if not out:
        raise InputError(Message("exam.where", "Give --out with a folder."))

    from stud.common.workers import cores, workers
    from stud.exam.sheets import exam_sheets
    from stud.files.writing import Outputs
    from stud.reports.own_pages import is_report
    from stud.spec.books import load_rules
    from stud.training.exam import published_ids, unguessable_seed

    book = load_rules(rules)
    if game is not None and game not in book.games:
        raise InputError(_NO_SUCH_GAME.given(word=game, choices=", ".join(book.games)), "--game")
    seed = unguessable_seed() if seed is None else seed
    paper, key = Path(out, "paper.html"), Path(out, "key.html")
    with Outputs(book.paths) as outputs:
        outputs.folder(Path(out))
        for path in (paper, key):
            outputs.claim(path, partial(is_report, command="exam"))
        with workers(cores()) as pool:
            published_ids(book, pool)
        sheets = exam_sheets(book, game, seed, console.language)
        outputs.write(paper, sheets.paper)
        outputs.write(key, sheets.key)
    console.result(
        {"paper": str(paper), "key": str(key), "seed": seed, "id": sheets.id},
        _WRITTEN.given(name=sheets.id, path=str(paper), file=str(key)),
    )
    return ExitStatus.ALL_WELL


_GAME_HELP = Message("help.exam.game", "ask about this game only, such as seven-card")
_SEED_HELP = Message("help.exam.seed", "make the paper of this seed again (default: a new paper)")
PARAMETERS = [
    Option("--out DIR", Message("help.site.out", "the folder to write to")),
    Option("--game ID", _GAME_HELP),
    Option("--seed N", _SEED_HELP, partial(whole_number, 0, 2**64 - 1)),
]
