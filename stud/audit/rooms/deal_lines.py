"""The lines of a poker room's history that begin a street or deal cards."""

import re

from stud.audit.record import Entry
from stud.audit.rooms import patterns
from stud.audit.rooms.draft import Draft
from stud.errors import InputError
from stud.hands.cards import DECK, first_repeat, parse_dealt
from stud.messages import Message


def begin_street(draft: Draft, street: re.Match[str]) -> None:
    end_deal(draft)
    name = street["name"].upper()
    draft.in_summary = name == "SUMMARY"
    if name not in patterns.STREETS:
        if name not in ("SUMMARY", "SHOW DOWN", "SHOWDOWN") or street["common"] or street["pot"]:
            draft.pass_over()
    else:
        last = draft.stakes.game.hand_size
        if min(patterns.STREETS[name], last) <= draft.street:
            raise draft.twice()
        draft.street, draft.dealing = min(patterns.STREETS[name], last), not street["common"]
        draft.begun = draft.text, draft.line
        if street["pot"]:
            draft.entries.append(
                Entry(draft.text, draft.line, "pot", amount=draft.amount(street["pot"]))
            )
        if street["common"]:
            draft.entries.append(
                Entry(draft.text, draft.line, "common", cards=parse_dealt(street["common"]))
            )


def read_deal(draft: Draft) -> None:
    found = re.fullmatch(r"Dealt to (.+?) (?:\[([^\[\]]*)\] )?\[([^\[\]]*)\]", draft.text)
    if found and found[1] not in draft.players:  # the name ends in brackets of its own
        found = re.fullmatch(r"Dealt to (.+) ()\[([^\[\]]*)\]", draft.text)
    if not found or found[1] not in draft.players or not draft.dealing:
        raise draft.unreadable()
    name, before, new = found[1], parse_dealt(found[2] or ""), parse_dealt(found[3])
    if draft.street == draft.stakes.first_street:
        new = (*(None,) * (draft.street - len(before + new)), *before, *new)
    elif first_repeat(before) or not {*before} <= {
        *draft.players[name].cards,
        *draft.players[name].shown,
    }:
        other = Message("room.other-cards", "These are not the cards that {name} had before.")
        raise InputError(other.given(name=name))
    # A second deal to one player is left for the engine to refuse.
    new = draft.dealt.get(name, ("", 0, ()))[2] + new
    if len(new) + len(draft.players[name].cards) > len(DECK):
        raise draft.unreadable()
    draft.dealt[name] = draft.text, draft.line, new


def end_deal(draft: Draft, complete: bool = True) -> None:
    """A history lists only the cards that its owner saw."""
    for seat, name in enumerate(draft.in_hand if draft.dealing else ()):
        player = draft.players[name]
        unseen = (
            (*draft.begun, (None,)) if draft.street == 7 and complete and not player.out else None
        )
        if deal := draft.dealt.get(name, unseen):
            draft.entries.append(Entry(deal[0], deal[1], "deal", seat, deal[2]))
            player.cards += deal[2]
    draft.dealt, draft.dealing = {}, False
