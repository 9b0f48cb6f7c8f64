"""A sentence for each kind of event on low hands, and on pots that high and low share."""

from stud.messages import Message

LOW_EVENTS = [
    # Reading a low
    Message(
        "event.too-few-low-cards",
        "There is no low. It takes five different ranks of eight or less, and the hand has only "
        "these: {cards}.",
    ),
    Message("event.no-low-card", "There is no low: the hand has no card of eight or less."),
    Message(
        "event.too-few-low-cards.held",
        "{who}: no low. It takes five different ranks of eight or less, and the hand has only "
        "these: {cards}.",
    ),
    Message("event.no-low-card.held", "{who}: no low, with no card of eight or less."),
    Message("event.lowest-five", "Only the five cards that make the lowest hand play for low."),
    Message(
        "event.short-low",
        "Fewer than five cards are read as a low in the same way, from the highest down.",
    ),
    Message("event.ace-in-a-low", "In the low {cards} the ace is the lowest card."),
    Message("event.still-a-low", "A straight or a flush does not count against the low {cards}."),
    # Comparing lows
    Message("event.no-lows", "No hand has a low of eight or better."),
    Message("event.no-lows.held", "None of these hands has a low of eight or better: {holders}."),
    Message("event.only-low", "Only one hand has a low of eight or better: {category}."),
    Message(
        "event.only-low.held", "Only one hand has a low of eight or better: {category} ({holder})."
    ),
    Message("event.fewer-pairs", "Matched cards count against a low: {category} beats {beaten}."),
    Message(
        "event.fewer-pairs.held",
        "Matched cards count against a low: {category} ({holder}) beats {beaten} ({rival}).",
    ),
    Message(
        "event.lower-card",
        "From the highest card down, the first difference decides: {card} is lower than {beaten}.",
    ),
    Message(
        "event.lower-card.held",
        "For low, from the highest card down, the first difference decides: {card} ({holder}) is "
        "lower than {beaten} ({rival}).",
    ),
    Message(
        "event.lower-paired",
        "The hands are of the same kind. Taking the matched cards first, the first difference "
        "decides: {card} is lower than {beaten}.",
    ),
    Message(
        "event.lower-paired.held",
        "The kind of hand is the same ({category}). Taking the matched cards first, the first "
        "difference decides: {card} ({holder}) is lower than {beaten} ({rival}).",
    ),
    # Who opens
    Message("event.lowest-board", "Seat {seat} has the lowest board: {category}, {cards}."),
    Message(
        "event.tie-by-low-suit",
        "Seats {seats} have equal lowest boards, so the top cards are compared by suit: {tied}. "
        "From the lowest, the suits are ♣ ♦ ♥ ♠, so seat {seat} is low with {card}.",
    ),
    # Pots
    Message("event.pot-halved", "The pot of {pot} is halved: {big} for high and {small} for low."),
    Message(
        "event.pot-halved.uneven",
        "The pot of {pot} cannot be halved exactly, and the odd chip goes to the high: {big} for "
        "high and {small} for low.",
    ),
    Message("event.high-takes-all", "With no low in this pot, the best high hand takes all {pot}."),
    Message(
        "event.low-has-no-claim", "Seat {seat} has a low, but has no claim to this pot of {pot}."
    ),
    Message(
        "event.scooped",
        "Seat {seat} has both the best high hand and the best low, and scoops all {pot}.",
    ),
    Message(
        "event.tied-both-ways",
        "Seats {seats} tie both for high and for low, so the pot of {pot} is shared whole, and "
        "not half by half.",
    ),
    Message("event.won.lowest", "Seat {seat} has the lowest hand and wins {amount}."),
    Message("event.won.high", "Seat {seat} has the best high hand and wins {amount}."),
    Message("event.won.low", "Seat {seat} has the best low and wins {amount}."),
    Message(
        "event.high-split",
        "Seats {seats} share the high half of {pot}, and each share is {pot} ÷ {count} = {share}.",
    ),
    Message(
        "event.high-split.uneven",
        "Seats {seats} share the high half of {pot}. In whole chips, the most for each is "
        "{share}: {count} × {share} = {shared}, which leaves {pot} − {shared} = {rest} over.",
    ),
    Message("event.won-share.high", "Seat {seat} takes {amount} as a share of the high half."),
    Message(
        "event.low-split",
        "Seats {seats} share the low half of {pot}, and each share is {pot} ÷ {count} = {share}.",
    ),
    Message(
        "event.low-split.uneven",
        "Seats {seats} share the low half of {pot}. In whole chips, the most for each is {share}: "
        "{count} × {share} = {shared}, which leaves {pot} − {shared} = {rest} over.",
    ),
    Message("event.won-share.low", "Seat {seat} takes {amount} as a share of the low half."),
    Message(
        "event.odd-chip-by-low-card",
        "Seat {seat}’s {card} is lower than seat {other}’s {beaten}, so seat {seat} gets an odd "
        "chip of {amount}.",
    ),
    Message(
        "event.odd-chip-by-low-card.by-suit",
        "From the lowest, the suits are ♣ ♦ ♥ ♠. Seat {seat}’s {card} is below seat {other}’s "
        "{beaten} by suit, so seat {seat} gets an odd chip of {amount}.",
    ),
]
