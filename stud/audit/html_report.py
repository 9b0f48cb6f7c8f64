"""An audit as one page, with a replay of each violation."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from stud.audit.findings import Finding
from stud.audit.judge import PlayedHand
from stud.audit.logs.judge import RefusedHand
from stud.audit.logs.results import ReplayedRound
from stud.audit.report import MOST_REPLAYS, Tally, book_of, sentences
from stud.common.money import CENT
from stud.engine import caribbean, poker
from stud.hands.cards import Cards
from stud.hands.high import HAND_SIZE
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.i18n.names import DEALER, POT, place_name
from stud.messages import Message
from stud.play.view import Place, table_view
from stud.reports.pages import template
from stud.spec.applicable_clauses import text_of
from stud.spec.books import RuleBook, load_rules
from stud.spec.clauses import clauses

Row = tuple[Message, Cards, object]  # who, the cards, and the chips


@dataclass(frozen=True)
class ReplayFrame:
    rows: list[Row]
    said: list[Message]


def frames(finding: Finding) -> Iterator[ReplayFrame]:
    match finding.evidence:
        case PlayedHand() as played:
            yield from _of_a_hand(played)
        case ReplayedRound(table):
            view, money = table_view(table), Narrator(CENT)
            spots = [_row(spot, money) for spot in view.places]
            upcard = (view.dealer.cards[0], *(None,) * (HAND_SIZE - 1))
            first = [
                (who, spot.dealt, sums)
                for (who, _, sums), spot in zip(spots, table.spots, strict=True)
            ]
            yield ReplayFrame([(DEALER, upcard, ""), *first], [])
            if changes := [*_exchanges(table)]:
                yield ReplayFrame([(DEALER, upcard, ""), *spots], changes)
            yield ReplayFrame(
                [(DEALER, view.dealer.cards, ""), *spots], [*map(money.message, table.events)]
            )


def _exchanges(table: caribbean.Table) -> Iterator[Message]:
    told = Message("audit.exchanged", "Spot {spot} gives up {cards}, for a fee of {amount}.")
    for number, spot in enumerate(table.spots, 1):
        if spot.discards:
            yield told.given(spot=number, cards=spot.discards, amount=spot.fee * CENT)


def _row(place: Place, money: Narrator, player: str = "") -> Row:
    name = place_name(place)
    if player:
        name = Message("audit.seat", "Seat {number}, {name}", number=place.number + 1, name=player)
    cards = () if place.kind == "seat" and place.out else place.cards
    return (
        name,
        cards,
        Message("audit.staked", "staked {amount}", amount=money.amount(place.staked)),
    )


def _of_a_hand(played: PlayedHand) -> Iterator[ReplayFrame]:
    """A street's deal is one frame."""
    told: list[Message] = []
    replay = played.replay
    hands = [*(h for h in replay.hands if h is not replay.hand), replay.hand] if replay else []
    for hand in hands:
        money, view = Narrator(hand.table.chip), table_view(hand)
        told += [
            money.message(e)
            for e in hand.events
            if e.kind not in ("turn", "dealt-down", "dealt-up", "burned")
        ]
        if (
            hand.phase is poker.Phase.DEALING
            and hand is not hands[-1]
            and hand.due
            and any(e.kind.startswith(("dealt", "burn")) for e in hand.events)
        ):
            continue
        players = dict(enumerate(played.record.names))
        rows: list[Row] = [
            (POT, view.dealer.cards, money.amount(sum(seat.staked for seat in view.places))),
            *(_row(seat, money, players.get(seat.number, "")) for seat in view.places),
        ]
        yield ReplayFrame(rows, told)
        told = []


def write_html(file: IO[str], tally: Tally, book: RuleBook, language: Language) -> None:
    def rule_of(finding: Finding) -> Message:
        clause, evidence = clauses()[str(finding.clause)], finding.evidence
        game = evidence.record.game if isinstance(evidence, PlayedHand) else "caribbean"
        its_book = book_of(finding, book)
        if isinstance(evidence, ReplayedRound | RefusedHand):
            its_book = evidence.form.laid_over(its_book)
        return text_of(clause, its_book, clause.game_for(game))

    page = template(Path(__file__).parent / "templates" / "audit.html.jinja", language)
    context = {
        "sentences": sentences,
        "frames": frames,
        "rule_of": rule_of,
        "MOST_REPLAYS": MOST_REPLAYS,
    }
    books = [book if used == book.id else load_rules(used) for used in tally.books] or [book]
    file.writelines(page.generate(tally=tally, books=books, **context))
