"""The reply to a move at a practice table, as the data that `practice-table.js` shows."""

import secrets
from collections.abc import Container
from typing import Any

from stud.common.money import CENT
from stud.engine import poker
from stud.engine.events import Event
from stud.errors import IllegalAction, InputError
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.site.ask.form import NO_SUCH_GAME
from stud.site.pictures import Painter, pointed_at, stacked
from stud.site.training.questions import links
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES, GameId
from stud.spec.schema import Model
from stud.training.practice import caribbean, stud
from stud.training.practice.protocol import Frame, Move, PracticeReply
from stud.training.question_context import tables_of


class PracticeRequest(Model):
    """A move at a practice table. With no sitting, or the move `sit`, the player starts afresh."""

    lang: str
    game: GameId
    sitting: caribbean.CaribbeanSitting | stud.StudSitting | None = None
    move: Move | None = None


def _played(request: PracticeRequest, book: RuleBook) -> PracticeReply:
    sitting, move, seed = request.sitting, request.move, secrets.randbits(48)
    table = move.at if move and move.do == "sit" else 0
    if move and move.do == "sit":
        sitting = move = None
    if request.game not in STUD_GAMES:
        if not isinstance(sitting, caribbean.CaribbeanSitting):
            sitting = caribbean.sit_down(book, seed)
        return caribbean.play(book, sitting, move)
    if not isinstance(sitting, stud.StudSitting):
        sitting = stud.StudSitting(seed=seed, table=table)
    return stud.play(book.poker_rules(request.game), tables_of(book, request.game), sitting, move)


def reply(request: PracticeRequest, book: RuleBook) -> dict[str, Any]:
    if request.game not in book.games:
        raise InputError(NO_SUCH_GAME)
    try:
        played = _played(request, book)
    except IllegalAction:
        # The sitting began under other rules than the server has now.
        played = _played(PracticeRequest(lang=request.lang, game=request.game), book)
    state, currency = played.frames[-1].state, book.currency_of(request.game)
    narrator = Narrator(state.table.chip if isinstance(state, poker.Hand) else CENT, currency)
    rules = applicable_clauses(book, request.game)
    frames = [_frame(Painter(narrator, played.seat), frame, rules) for frame in played.frames]
    cited = {clause for frame in frames for _, clause in frame["lines"]}
    return {
        "sitting": played.sitting.model_dump(by_alias=True, exclude_defaults=True),
        "frames": frames,
        "controls": [
            {**vars(c), "move": c.move.model_dump(exclude_defaults=True)} for c in played.controls
        ],
        "chips": [
            (cents, narrator.amount(cents), stacked(cents * CENT)[0]) for cents in played.chips
        ],
        "clauses": links(request.game, rules, cited),
    }


def _frame(painter: Painter, frame: Frame, taught: Container[str]) -> dict[str, Any]:
    table, own = painter.picture(frame.state, pointed_at(frame.happened)), painter.viewer
    if own is not None and isinstance(frame.state, poker.Hand):
        table["seats"][own]["name"] = Message("practice.you", "Seat {number} (you)", number=own + 1)
    told = [
        what
        for what in frame.happened
        if what.clause in taught
        and not (isinstance(what, Event) and what.kind == "turn" and what.data["seat"] != own)
    ]
    refused = any(isinstance(what, IllegalAction) for what in told)
    lines = [*painter.reasons(told), *((remark, None) for remark in frame.remarks)]
    return {"table": table, "lines": lines, "refused": refused}
