"""What a record leaves open, although it breaks no rule."""

from collections.abc import Iterator, Sequence

from stud.audit.record import Record
from stud.messages import Message

MOST_NAMED = 5  # lines or keys of one hand

UNSEEN = Message(
    "audit.unseen", "Down cards that were never shown, and so not checked: seats {seats}."
)
RAKE_RATE = Message("audit.rake-rate", "The rake of {amount} was not checked against a rate.")
DROP = Message(
    "audit.drop-unchecked", "The jackpot drop of {amount} was not checked against a posted one."
)
NO_PAYOUT = Message("audit.no-payout", "The record gives no payout, so none was checked.")
COLUMN = Message("audit.column-unchecked", "The column “{name}” is not known, and was not checked.")
TABLE = Message(
    "audit.table-unlisted",
    "The house lists no table “{name}”, so the limits of any of its tables were accepted.",
)
STAKE = Message(
    "audit.stake-unposted",
    "The house states no smallest ante, so the stake of “{name}” was checked only in part.",
)
DISCARDS = Message("audit.discards-unnamed", "The discards are not named, and were not checked.")
# Most hands leave these open, so a report counts them. It lists every other thing hand by hand.
COUNTED = {
    UNSEEN.id: Message(
        "audit.unseen-total",
        "Hands with down cards that were never shown, and so not checked: {number}.",
    ),
    RAKE_RATE.id: Message(
        "audit.rake-rate-total", "Hands whose rake was not checked, for want of --rake: {number}."
    ),
    DROP.id: Message(
        "audit.drop-unchecked-total",
        "Hands whose jackpot drop was not checked, for want of --jackpot-drop: {number}.",
    ),
    COLUMN.id: Message(
        "audit.column-unchecked-total",
        "Hands with a sum or a card in the unknown column “{name}”, which was not checked: "
        "{number}.",
    ),
    TABLE.id: Message(
        "audit.table-unlisted-total",
        "Hands at the table “{name}”, which the house does not list, so that the limits of any of "
        "its tables were accepted: {number}.",
    ),
    STAKE.id: Message(
        "audit.stake-unposted-total",
        "Hands whose stake on “{name}” was checked only in part, since the house states no "
        "smallest ante: {number}.",
    ),
    DISCARDS.id: Message(
        "audit.discards-unnamed-total",
        "Hands whose discards are not named, and were not checked: {number}.",
    ),
    NO_PAYOUT.id: Message(
        "audit.no-payout-total", "Hands that give no payout, so that none was checked: {number}."
    ),
}

UPCARDS = Message(
    "audit.unknown-upcards",
    "Some upcards were not given, so the order of play was checked only in part.",
)
UNKNOWN_STACKS = Message(
    "audit.unknown-stacks", "Stacks that are not known, and so not checked: seats {seats}."
)
RAKE_SPREAD = Message(
    "audit.rake-spread",
    "How the rake was spread over the pots was not checked, and it decides who paid it.",
)
RAKE_IMPLIED = Message(
    "audit.rake-implied",
    "The winnings are {amount} less than the pots. That was taken for the rake, and not checked.",
)
CASHED_OUT = Message(
    "audit.cashed-out",
    "{name} cashed out for {amount}, so the pot was not paid as played. That sum was not checked.",
)
RENAMED = Message(
    "audit.renamed",
    "The winner’s name was replaced, so the payout to {name} was checked only by its seat number.",
)
NO_SUCH_TABLE = Message(
    "audit.no-such-table",
    "The house lists no table with these stakes, so the ante and the bring-in were not checked.",
)
ONLY_ONLINE = Message(
    "audit.only-online",
    "This is right only if it was the online game. At a live table it is not: {problem}",
)
RULING = Message(
    "audit.ruling-unchecked", "The log does not say why the hand was ruled void or dead."
)
KEYS_NOT_READ = Message("audit.keys-not-read", "Keys that were not checked: {names}.")
IN_THE_ORIGINAL = Message("audit.in-the-original", "From the original record: {text}")


def cash_outs(record: Record) -> Iterator[Message]:
    for claim in record.claims_of("cashed"):
        if claim.seat is not None:
            yield CASHED_OUT.given(name=record.names[claim.seat], amount=claim.amount)


def lines_not_read(lines: Sequence[tuple[int, str]]) -> Iterator[Message]:
    for number, text in lines[:MOST_NAMED]:
        unread = Message("audit.line-not-read", "Line {line} was not checked in full: “{text}”.")
        yield unread.given(line=str(number), text=text[:80])
    for number, _ in lines[MOST_NAMED : MOST_NAMED + 1]:
        more = Message("audit.more-not-read", "There is more of that kind from line {line} on.")
        yield more.given(line=str(number))
