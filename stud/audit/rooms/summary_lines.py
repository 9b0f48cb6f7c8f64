"""The summary that ends a hand of a poker room's history: the pots, and each seat's result."""

import re
from decimal import Decimal

from stud.audit.record import Claim, Entry
from stud.audit.rooms import patterns
from stud.audit.rooms.draft import Draft
from stud.audit.rooms.play_lines import read_remark
from stud.hands.cards import known, parse_dealt


def read_summary_line(draft: Draft) -> None:
    if draft.text.startswith("Total pot"):
        _read_total(draft)
    elif board := patterns.BOARD.fullmatch(draft.text):
        draft.entries.append(Entry(draft.text, draft.line, "board", cards=parse_dealt(board[1])))
    elif found := patterns.SUMMARY_SEAT.fullmatch(draft.text):
        _read_seat(draft, int(found[1]), found[2])
    else:
        read_remark(draft)


def _read_total(draft: Draft) -> None:
    if not (total := patterns.TOTAL.fullmatch(draft.text)):
        raise draft.unreadable()
    if draft.rake is not None:
        raise draft.twice()
    draft.rake = draft.amount(total["rake"])
    draft.claims.append(Claim("total", draft.amount(total["total"]), draft.line, draft.text))
    for pot, text in enumerate(patterns.ONE_POT.findall(total["pots"])):
        draft.claims.append(Claim("pot", draft.amount(text), draft.line, draft.text, pot=pot))
    if jackpot := patterns.JACKPOT.search(total["more"]):
        draft.drop = draft.amount(jackpot[1])
    more = patterns.NOTHING_TAKEN.sub("", patterns.JACKPOT.sub("", total["more"], count=1))
    draft.require_words(patterns.ONE_POT.sub("", total["pots"]) + more)


def _read_seat(draft: Draft, number: int, text: str) -> None:
    if number in draft.summed_up:
        raise draft.twice()
    draft.summed_up.add(number)
    name = next((n for n, player in draft.players.items() if player.number == number), None)
    named = name is not None and (text + " ").startswith(name + " ")
    rest = text.removeprefix(name or "") if named else text
    won = sum(map(draft.amount, patterns.WON.findall(rest)), Decimal(0))
    seat = draft.seat_of(name) if name is not None and name in draft.in_hand else None
    payee = re.split(r" (?:\(|showed |collected |mucked|folded |won )", text, maxsplit=1)[0]
    has_no_verb = bool(patterns.WON.match(text, len(payee) + 1))
    if seat is not None and not named and has_no_verb and payee not in draft.players:
        draft.aliased_seats.add(seat)
        rest = text.removeprefix(payee)
    elif won and (seat is None or not named):
        draft.claims.append(Claim("won", won, draft.line, draft.text, stranger=payee))
        return
    elif not named:
        draft.pass_over()
    words = patterns.SEEN.sub("", patterns.WON.sub("", rest)) if named else ""
    if patterns.has_a_figure(words) and not draft.may_be_cut:
        raise draft.unreadable()
    draft.require_words(words)
    shown = known(parse_dealt(" ".join(patterns.SEEN.findall(rest))))
    if seat is None:
        if shown:
            raise draft.unreadable()
        return
    if won or not draft.may_be_cut:
        draft.claims.append(Claim("won", won, draft.line, draft.text, seat))
    if shown:
        draft.entries.append(Entry(draft.text, draft.line, "seen", seat, shown))
