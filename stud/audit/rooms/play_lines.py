"""The lines of a poker room's history that give a player's action, a payout or chat."""

import re
from decimal import Decimal
from typing import Literal

from stud.audit.record import Claim, Entry, EntryKind
from stud.audit.rooms import patterns
from stud.audit.rooms.deal_lines import end_deal
from stud.audit.rooms.draft import Draft
from stud.hands.cards import known, parse_dealt


def speakers_of(draft: Draft) -> list[tuple[str, str]]:
    """Each player that the line may begin with, and the rest. A name may begin with another."""
    gap, text = ": " if draft.colon else " ", draft.text
    names = sorted((n for n in draft.players if text.startswith(n + gap)), key=len, reverse=True)
    return [(name, text[len(name + gap) :]) for name in names]


def _is_chat(draft: Draft) -> bool:
    if draft.colon:
        return ' said, "' in draft.text
    paid = patterns.paid(draft.text)
    to_a_player = paid is not None and paid["name"] in draft.players
    return (
        ": " in draft.text and not to_a_player and not draft.text.startswith(("Uncalled", "Seat "))
    )


def read_deed(draft: Draft) -> bool:
    speakers = speakers_of(draft)
    for name, rest in speakers:
        for deed, pattern in patterns.DEEDS.items():
            if found := pattern.fullmatch(rest):
                _enter_deed(draft, name, deed, found.groupdict())
                return True
    if any(patterns.HARMLESS_DEED.fullmatch(rest) for _, rest in speakers):
        return True
    if draft.colon and speakers and not _is_chat(draft):
        raise draft.unreadable()
    return False


def _enter_deed(draft: Draft, name: str, deed: str, parts: dict[str, str | None]) -> None:
    amount, by = (draft.amount(text) if (text := parts.get(key)) else None for key in ("sum", "by"))
    player, all_in = draft.players[name], bool(parts.get("all_in"))
    if deed == "ante":
        if draft.street:
            raise draft.unreadable()
        player.ante += amount or 0
        if all_in or player.ante > player.stack:
            draft.all_in_antes[name] = draft.text, draft.line
        return
    end_deal(draft)
    draft.require_words(parts.get("words"))
    player.out |= deed in ("fold", "muck")
    cards, seat = parse_dealt(parts.get("cards") or ""), draft.seat_of(name)
    player.shown.update(known(cards))
    kind: EntryKind = deed  # type: ignore[assignment]
    draft.entries.append(Entry(draft.text, draft.line, kind, seat, cards, amount, by, all_in))
    if cards and deed == "fold":
        draft.entries.append(Entry(draft.text, draft.line, "seen", seat, cards))


def read_remark(draft: Draft) -> None:
    if _is_chat(draft):
        # In Full Tilt, a payout to a stranger with a colon in the name looks the same.
        if patterns.paid(draft.text) and draft.text.partition(": ")[0] not in draft.players:
            draft.pass_over()
    elif returned := patterns.RETURNED.fullmatch(draft.text):
        _claim(draft, "returned", returned)
    elif paid := patterns.paid(draft.text):
        name = paid["pot"]
        pot = int(name[-1]) if name[-1].isdigit() else {"main pot": 0, "side pot": 1}.get(name)
        half = paid.groupdict().get("half")
        _claim(draft, "paid", paid, pot, half)
        if half and not draft.stakes.has_halves:
            draft.pass_over()
        draft.require_words(paid.groupdict().get("words"))
        if not paid["verb"]:
            draft.aliases.add(paid["name"])
    elif cashed := patterns.CASHED_OUT.fullmatch(draft.text):
        _claim(draft, "cashed", cashed)
    elif draft.stakes.has_halves and patterns.NO_LOW.fullmatch(draft.text):
        draft.claims.append(Claim("no-low", Decimal(0), draft.line, draft.text))
    elif patterns.LOOKS_LIKE_PLAY.search(draft.text) and not patterns.HARMLESS.fullmatch(
        draft.text
    ):
        raise draft.unreadable()
    else:
        draft.pass_over()


def _claim(
    draft: Draft,
    kind: Literal["returned", "paid", "cashed"],
    found: re.Match[str],
    pot: int | None = None,
    half: str | None = None,
) -> None:
    name, amount = found["name"], draft.amount(found["sum"])
    seat = draft.seat_of(name) if name in draft.in_hand else None
    stranger = name if seat is None else None
    draft.claims.append(Claim(kind, amount, draft.line, draft.text, seat, pot, stranger, half))
