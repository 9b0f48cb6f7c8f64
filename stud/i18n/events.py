"""A sentence for each kind of event, and for each of its cases.

Any one may be shown without those before it, so each names its own seat and sums.
"""

from stud.i18n.betting_events import BETTING_EVENTS
from stud.i18n.caribbean_events import CARIBBEAN_EVENTS
from stud.i18n.irregularities import ERROR_EVENTS
from stud.i18n.low_events import LOW_EVENTS
from stud.messages import Message, Plural

_SENTENCES = [
    # Hands
    Message("event.hand-read", "The hand is: {category}, {cards}."),
    Message("event.hand-read.held", "{who}: {category}, {cards}."),
    Message("event.best-five", "Only the best five cards play."),
    Message("event.short-hand", "With fewer than five cards there is no straight and no flush."),
    Message("event.ace-high", "In {cards} the ace plays high."),
    Message("event.ace-low", "In {cards} the ace plays low, so the five is the top card."),
    Message(
        "event.hands-equal", "The best hands match rank for rank, and suits do not break a tie."
    ),
    Message(
        "event.hands-equal.held",
        "The best hands ({holders}) match rank for rank, and suits do not break a tie.",
    ),
    Message("event.higher-category", "The higher kind of hand wins: {category} over {beaten}."),
    Message(
        "event.higher-category.held",
        "The kind of hand decides: {category} ({holder}) over {beaten} ({rival}).",
    ),
    Message(
        "event.higher-card",
        "The hands are of the same kind, and the first difference decides: {card} over {beaten}.",
    ),
    Message(
        "event.higher-card.held",
        "The kind of hand is the same ({category}), so the first difference in rank decides: "
        "{card} ({holder}) over {beaten} ({rival}).",
    ),
    Message(
        "event.extra-card", "The hands match as far as the shorter one goes, so {card} decides."
    ),
    # The table
    Plural("event.seated", "{count} player is dealt in.", "{count} players are dealt in."),
    Message("event.fixed-limit", "The game is fixed limit."),
    Message("event.spread-limit", "The game is spread limit."),
    Message("event.pot-limit", "The game is pot limit."),
    Message("event.no-limit", "The game is no limit."),
    Message("event.stakes-set", "The small bet is {small} and the big bet is {big}."),
    Message("event.ante-set", "The ante at this table is {amount}."),
    Message("event.bring-in-set", "The bring-in at this table is {amount}."),
    Message("event.antes-posted", "Each player antes {amount}."),
    Message("event.short-ante", "Seat {seat} has only {amount} for the ante, and is all-in."),
    # Dealing
    Message("event.street", "Next comes {street}."),
    Message("event.burned", "The dealer burns a card."),
    Plural(
        "event.dealt-down",
        "Seat {seat} gets {count} card face down.",
        "Seat {seat} gets {count} cards face down.",
    ),
    Message("event.dealt-up", "Seat {seat} gets {cards} face up."),
    Message(
        "event.burns-needed",
        "With the burn cards, the stub comes to {stub} + {burned} = {number}, which is at least "
        "the {least} needed, so each player gets a card and the burn cards are used.",
    ),
    Message(
        "event.stub-just-enough",
        "Cards in the stub: {stub}. Players: {players}. The stub alone gives each player a card.",
    ),
    Message(
        "event.common-card-needed",
        "Even with the burn cards, the stub comes to only {stub} + {burned} = {number}, which is "
        "less than the {least} needed, so there will be a common card.",
    ),
    Message(
        "event.common-card-needed.stub-alone",
        "Cards in the stub: {stub}. Players: {players}. The stub is too short and burn cards are "
        "never used again, so there will be a common card.",
    ),
    Message("event.burns-shuffled", "The dealer shuffles the burn cards into the stub."),
    Message("event.common", "The common card, which plays in every hand, is {card}."),
    # Who opens
    Message("event.low-card", "Seat {seat} has the lowest upcard, {card}."),
    Message(
        "event.low-card-by-suit",
        "Seats {seats} share the lowest rank: {tied}. From the lowest, the suits are ♣ ♦ ♥ ♠, so "
        "seat {seat} is low with {card}.",
    ),
    Message("event.high-card", "Seat {seat} has the highest upcard, {card}."),
    Message(
        "event.high-card-by-suit",
        "Seats {seats} share the highest rank: {tied}. From the highest, the suits are ♠ ♥ ♦ ♣, "
        "so seat {seat} is high with {card}.",
    ),
    Message("event.opener-named", "Not every upcard is known, so seat {seat} is taken to open."),
    Message("event.best-board", "Seat {seat} has the best board: {category}, {cards}."),
    Message(
        "event.tie-by-position",
        "Seats {seats} have equal best boards, and seat {seat} is nearest the dealer’s left.",
    ),
    Message(
        "event.tie-by-suit",
        "Seats {seats} have equal best boards, so the top cards are compared by suit: {tied}. "
        "From the highest, the suits are ♠ ♥ ♦ ♣, so seat {seat} is high with {card}.",
    ),
    Message(
        "event.bring-in-passes",
        "Seat {seat} is all-in, so seat {other}, the next to the left with chips, acts first, and "
        "may fold, bring it in or bet.",
    ),
    Message(
        "event.opening-passes",
        "Seat {seat} is all-in, so seat {other}, the next to the left with chips, acts first.",
    ),
    *BETTING_EVENTS,
    # The showdown
    Message(
        "event.last-bettor-shows",
        "Seat {seat}’s {amount} was the last bet or raise of the final betting round, so the "
        "order of showing is counted from seat {seat}.",
    ),
    Message(
        "event.last-bettor-shows.any-street",
        "Nobody bet in the final betting round, but seat {seat} made the last bet or raise of the "
        "hand, so the order of showing is counted from seat {seat}.",
    ),
    Message(
        "event.last-to-act-shows",
        "Seat {seat} was the last to call in the final betting round, so the order of showing is "
        "counted from seat {seat}.",
    ),
    Message(
        "event.nobody-called",
        "Nobody called the bet in the final betting round, which seat {seat} opened, so the order "
        "of showing is counted from seat {seat}.",
    ),
    Message(
        "event.opener-shows",
        "Nobody bet in the final betting round, in which seat {seat} acted first, so the order of "
        "showing is counted from seat {seat}.",
    ),
    Message(
        "event.best-board-shows",
        "There was no betting, and seat {seat} has the best board, so the order of showing is "
        "counted from seat {seat}.",
    ),
    Message(
        "event.show-passes",
        "Seat {seat} has folded, so the turn passes to the left, to seat {other}.",
    ),
    Message(
        "event.side-pot-shows-first",
        "The players in a side pot show before anyone who is all-in for less, so the order of "
        "seats becomes {seats}.",
    ),
    Message("event.showed", "Seat {seat} shows {cards}."),
    Message("event.mucked", "Seat {seat} mucks."),
    # Pots
    Message("event.returned", "Seat {seat} takes back {amount}, which nobody matched."),
    Message(
        "event.returned.part",
        "Seat {seat} bet {bet}, and nobody else put in more than {base}, so seat {seat} takes "
        "back {bet} − {base} = {amount}.",
    ),
    Message(
        "event.raked", "The rake is {percent} of {pot}, rounded down to a whole chip: {amount}."
    ),
    Message(
        "event.raked.capped",
        "The rake is held to its cap of {amount}, since {percent} of {pot} is more.",
    ),
    Plural(
        "event.short-handed-cap",
        "With {count} player dealt in, the cap on the rake is {amount}.",
        "With {count} players dealt in, the cap on the rake is {amount}.",
    ),
    Message("event.dropped", "The house drops {amount} for its jackpot."),
    Message(
        "event.dropped.from",
        "The pot of {pot} is at least {level}, so the house drops {amount} for its jackpot.",
    ),
    Message(
        "event.no-drop",
        "The pot of {pot} is less than {level}, so nothing is dropped for the jackpot.",
    ),
    Message("event.main-pot", "The main pot is {amount}. Seats with a claim to it: {seats}."),
    Message("event.side-pot", "Side pot {number} is {amount}. Seats with a claim to it: {seats}."),
    Message("event.main-pot.alone", "The main pot is {amount}. Only seat {seat} has a claim."),
    Message("event.side-pot.alone", "Side pot {number} is {amount}. Only seat {seat} has a claim."),
    Message("event.won", "Seat {seat} has the best hand and wins {amount}."),
    Message(
        "event.pot-split", "Seats {seats} split {pot}, and each share is {pot} ÷ {count} = {share}."
    ),
    Message(
        "event.pot-split.uneven",
        "Seats {seats} split {pot}. In whole chips, the most for each is {share}: {count} × "
        "{share} = {shared}, which leaves {pot} − {shared} = {rest} over.",
    ),
    Message(
        "event.won-uncontested",
        "Seat {seat} has the only hand left for this pot and wins {amount}.",
    ),
    Message("event.won-share", "Seat {seat} takes {amount} as a share of the pot."),
    Message(
        "event.odd-chip-by-card",
        "Seat {seat}’s {card} outranks seat {other}’s {beaten}, so seat {seat} gets an odd chip "
        "of {amount}.",
    ),
    Message(
        "event.odd-chip-by-card.by-suit",
        "From the highest, the suits are ♠ ♥ ♦ ♣. Seat {seat}’s {card} is above seat {other}’s "
        "{beaten} by suit, so seat {seat} gets an odd chip of {amount}.",
    ),
    Message(
        "event.odd-chips-by-seat",
        "Of seats {seats}, seat {seat} is nearest the dealer’s left, and gets the odd {amount}.",
    ),
    *CARIBBEAN_EVENTS,
    *LOW_EVENTS,
    *ERROR_EVENTS,
]

EVENTS = {message.id.removeprefix("event."): message for message in _SENTENCES}
