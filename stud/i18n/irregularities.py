"""Sentences for the errors that the engines play: their events, and their refusals."""

from stud.messages import Message

ERROR_EVENTS = [
    Message(
        "event.exposed-plays", "The dealer exposed seat {seat}’s {card}, which becomes the upcard."
    ),
    Message(
        "event.exposed-dead",
        "Both of seat {seat}’s down cards were exposed. The hand is dead, and its ante goes back.",
    ),
    Message(
        "event.exposed-misdeal",
        "The dealer exposed what seat {seat} should have got face down. It is a misdeal.",
    ),
    Message(
        "event.low-card-excused",
        "Seat {seat}’s upcard was exposed by mistake and owes no bring-in, so seat {other} acts "
        "first.",
    ),
    Message(
        "event.wrong-bring-in",
        "The bring-in is seat {other}’s, but seat {seat} is asked to bring it in.",
    ),
    Message(
        "event.bring-in-corrected",
        "Nobody has acted since, so seat {seat} takes the bring-in back.",
    ),
    Message("event.killed", "Seat {seat}’s hand is dead."),
    Message("event.misdeal", "It is a misdeal, and every chip goes back."),
    Message("event.fouled-deck", "The deck is fouled. The hand is void, and every chip goes back."),
    Message("event.spot-void", "The hand on spot {spot} is void, and its {amount} goes back."),
    Message("event.spot-dead", "The hand on spot {spot} is dead, and loses {amount}."),
    Message(
        "event.dealt-though-folded",
        "Seat {seat} folded with no bet to face, and is still dealt to until someone bets.",
    ),
    Message(
        "event.exposed-again",
        "Seat {seat} is the second player to have a down card exposed, so the hand is a misdeal.",
    ),
    Message(
        "event.exposed-with-no-rule",
        "Seat {seat} was dealt two cards face up, and the rule book has no ruling. Call the "
        "floor. Unless the floor rules otherwise, {card} is the upcard.",
    ),
    Message(
        "event.turned-up",
        "Seat {seat} was dealt no upcard. The floor mixes the cards and turns up {card}.",
    ),
    Message(
        "event.last-card-replaced",
        "Seat {seat}’s seventh card, {card}, was exposed with betting to come, and is replaced.",
    ),
    Message(
        "event.last-card-kept", "Seat {seat}’s seventh card, {card}, was dealt face up, and plays."
    ),
    Message(
        "event.last-cards-up",
        "Seat {seat} was the first to be dealt, so every seventh card goes face up.",
    ),
    Message(
        "event.may-declare",
        "Before any betting, seat {seat} chooses whether to play on or to bet no more.",
    ),
    Message(
        "event.declared-all-in",
        "Seat {seat} bets no more, and plays only for the present pot.",
    ),
    Message("event.plays-on", "Seat {seat} plays on, and may bet as usual."),
    Message(
        "event.early-card-returned",
        "Seat {seat}’s card came too early, and is shuffled back into the stub. The burn stays,"
        " so the next street has no new one.",
    ),
    Message("event.early-card-set-aside", "Seat {seat}’s card came too early, and is set aside."),
    Message(
        "event.early-card-kept",
        "Seat {seat} has seen a seventh card that came too early. The player keeps the card, "
        "and may not bet or raise in this round.",
    ),
    Message(
        "event.more-set-aside",
        "One more card is set aside for each seat that got no early card: {seats}.",
    ),
    Message("event.burn-missed", "The dealer forgets to burn a card."),
    Message("event.burned-twice", "The dealer burns two cards."),
    Message(
        "event.burn-put-right",
        "Nobody has acted since the wrong burn, so each card is moved to the right place.",
    ),
    Message("event.seen-card-kept", "Seat {seat} has seen their seventh card, and keeps the card."),
    Message(
        "event.burn-stands",
        "Play has gone on since the wrong burn, so the cards and the action stand.",
    ),
    Message(
        "event.burn-left-to-floor",
        "The floor rules on the wrong burn. Until then, no card is moved.",
    ),
    Message(
        "event.next-street-has-no-burn", "To make up for the double burn, the next street has none."
    ),
    Message(
        "event.next-street-has-two-burns",
        "To make up for the missed burn, the next street has two.",
    ),
]

ERROR_REFUSALS = [
    Message(
        "refusal.not-a-down-card",
        "The exposed card must be a known card that was to be dealt face down.",
    ),
    Message(
        "refusal.not-a-wrong-seat",
        "Seat {seat} is the right one to bring it in, or is not in a position to bet.",
    ),
    Message("refusal.no-wrong-bring-in", "There is no wrong bring-in to correct."),
    Message("refusal.bring-in-stands", "The next player has acted, so the bring-in stands."),
    Message("refusal.too-late-for-a-misdeal", "There has been too much action to call a misdeal."),
    Message("refusal.no-hand-to-kill", "Seat {seat} has no hand that can be ruled dead now."),
    Message("refusal.no-round-in-play", "No round is being played."),
    Message("refusal.no-hand-on-spot", "Spot {spot} has no hand in the round."),
    Message(
        "refusal.not-an-opening-card",
        "The card that the floor turns up must be one of the seat’s opening cards.",
    ),
    Message(
        "refusal.nothing-to-declare",
        "Seat {seat} has no choice to make about a seventh card dealt face up.",
    ),
    Message(
        "refusal.declaration-due",
        "Seat {seat} must first choose whether to play on or to bet no more.",
    ),
    Message("refusal.no-early-card", "Seat {seat} cannot be dealt an early card now."),
    Message(
        "refusal.not-a-seventh-card",
        "Only a seventh card that has been dealt is kept for having been seen.",
    ),
    Message(
        "refusal.holds-seventh-card",
        "Seat {seat} already holds a seventh card, and may not bet or raise in this round.",
    ),
    Message(
        "refusal.not-a-wrong-burn", "A wrong burn is of no card, or of two cards from the stub."
    ),
    Message("refusal.no-wrong-burn", "There is no wrong burn to rule on."),
]
