"""Writing a recorded hand as PHH."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from stud.audit.findings import Finding, Verdict
from stud.audit.judge import Auditor, PlayedHand
from stud.audit.phh.reading import read_hand
from stud.audit.phh.variants import VARIANTS
from stud.audit.record import HandText, Record
from stud.audit.unchecked import IN_THE_ORIGINAL, cash_outs
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language

_WORDS = {"bring-in": "pb", "check": "cc", "call": "cc", "check-or-call": "cc", "fold": "f"}


def as_phh(finding: Finding, auditor: Auditor) -> str:
    """A copy that gets the same verdict.

    PHH cannot hold all that a room states, such as the size of a call. Where the verdict turns
    on that, the copy carries the finding itself.
    """
    assert isinstance(finding.evidence, PlayedHand)
    text = _copy(finding.evidence, finding)
    if finding.verdict is Verdict.OK:
        return text
    copy = read_hand(HandText("phh", finding.source, 1, text))
    again = auditor.judge(copy) if isinstance(copy, Record) else copy
    if (again.verdict, again.clause) == (finding.verdict, finding.clause):
        return text
    said = Language(ENGLISH).say(finding.cause)
    if original_verdict := finding.evidence.record.original_verdict:
        said = original_verdict.cause
    elif finding.action:
        said = f"“{finding.action}”: {said}"
    return f"{text}_original_finding = {_text(said)}\n"


def _copy(played: PlayedHand, finding: Finding) -> str:
    record, hand = played.record, played.hand
    variant = {game: code for code, game in VARIANTS.items()}[record.game, record.structure]
    fields: dict[str, str | None] = {
        "variant": _text(variant),
        "ante_trimming_status": json.dumps(played.rules.short_ante == "matched"),
        "antes": _numbers(
            [record.ante] * len(record.antes) if finding.clause != "ante.everyone" else record.antes
        ),
        "bring_in": _number(record.bring_in),
        **_bets(record),
        "starting_stacks": _numbers(record.stacks),
        "actions": "[\n" + "".join(f"  {_text(action)},\n" for action in _actions(played)) + "]",
        "hand": record.hand
        if record.hand.isascii()
        and record.hand.isdigit()
        and record.hand[0] != "0"
        and len(record.hand) < 19
        else _text(record.hand),
        "players": f"[{', '.join(map(_text, record.names))}]" if record.names else None,
        **_currency(record),
        "finishing_stacks": _finishing(played, finding),
        "winnings": _numbers(record.winnings) if record.winnings else None,
        "_rake": _number(record.rake) if record.rake else None,
        "_jackpot_drop": None if record.drop is None else _number(record.drop),
        "_net_pots": _numbers(n * hand.table.chip for n in played.net_pots)
        if hand and (record.rake or record.drop) and played.net_pots[1:]
        else None,
        "_from_a_room": "true" if record.from_a_room else None,
        "_bring_in_assumed": None if record.bring_in_stated else "true",
        "_unchecked": _left_open(record),
        "_verdict": _text(f"{finding.verdict} {finding.clause or ''}".strip())
        if finding.verdict is not Verdict.OK
        else None,
    }
    return "".join(f"{key} = {value}\n" for key, value in fields.items() if value)


def _bets(record: Record) -> dict[str, str]:
    if record.small_bet is None or record.big_bet is None:
        return {"_round_pot_to": _number(record.pot_unit)} if record.pot_unit else {}
    if record.structure == "spread-limit":
        return {"_spread": _numbers((record.small_bet, record.big_bet))}
    return {"small_bet": _number(record.small_bet), "big_bet": _number(record.big_bet)}


def _currency(record: Record) -> dict[str, str]:
    """The standard has a key for a three-letter code, and one for a sign of one character."""
    fields = {}
    for name in filter(None, (record.unit, record.symbol)):
        if re.fullmatch("[A-Z]{3}", name):
            fields["currency"] = _text(name)
        else:
            fields["currency_symbol" if len(name) == 1 else "_currency_sign"] = _text(name)
    return fields


def _left_open(record: Record) -> str | None:
    """What the copy no longer shows to have been unchecked."""
    said = [
        str(note.values["text"]) if note.id == IN_THE_ORIGINAL.id else Language(ENGLISH).say(note)
        for note in (*record.unchecked, *cash_outs(record))
    ]
    return f"[{', '.join(map(_text, said))}]" if said else None


def _finishing(played: PlayedHand, finding: Finding) -> str | None:
    """As the record has them, right or wrong."""
    if played.record.finishing_stacks or not finding.finishing_stacks:
        return (played.record.finishing_stacks and _numbers(played.record.finishing_stacks)) or None
    if played.record.winnings:
        return None
    errors = played.errors or [Decimal(0)] * len(finding.finishing_stacks)
    return _numbers(
        due + error for due, error in zip(finding.finishing_stacks, errors, strict=True)
    )


def _actions(played: PlayedHand) -> Iterator[str]:
    """Down cards that were shown in the end are written where they were dealt."""
    hand, first = played.hand, played.rules.streets[0].down
    held = [[*s.down[:first], *s.up, *s.down[first:]] for s in (hand.seats if hand else ())]
    for seat, seen in played.replay.seen.items() if played.replay else ():
        mucked = iter([card for card in seen if hand and card not in hand.cards_of(seat)])
        held[seat] = [card or next(mucked, None) for card in held[seat]]
    contested = (
        not hand or len(hand.live_seats) > 1 or any(s.status == "mucked" for s in hand.seats)
    )
    for entry in played.record.entries:
        cards, player = entry.cards, f"p{entry.seat + 1}"
        match entry.kind:
            case "deal":
                later = held[entry.seat] if entry.seat < len(held) else []
                cards = tuple(
                    [later.pop(0) if later else None, card][card is not None] for card in cards
                )
                yield f"d dh {player} {_cards(cards)}"
            case "common":
                yield f"d db {_cards(cards)}"
            case "bet":
                yield f"{player} cbr {_number(entry.amount or Decimal(0))}"
            case "show" | "muck" if contested:
                yield f"{player} sm {_cards(cards) or '-' * (entry.kind == 'show')}".strip()
            case deed if deed in _WORDS:
                yield f"{player} {_WORDS[deed]}"


def _cards(cards: Iterable[object]) -> str:
    return "".join("??" if card is None else repr(card) for card in cards)


def _text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _number(number: Decimal) -> str:
    return f"{number.normalize():f}" if number.is_finite() else "inf"


def _numbers(numbers: Iterable[Decimal]) -> str:
    return f"[{', '.join(map(_number, numbers))}]"
