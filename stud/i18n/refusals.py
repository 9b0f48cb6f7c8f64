"""A sentence for each reason that an action is refused, and for each of its cases."""

from stud.i18n.irregularities import ERROR_REFUSALS
from stud.messages import Message, Plural

_SENTENCES = [
    Message("refusal.duplicate-card", "The card {card} is already out, and a deck holds only one."),
    # The table
    Message("refusal.not-an-amount", "{text} is not a whole number of chips, from zero up."),
    Message("refusal.not-whole-chips", "An amount of {sum} cannot be made with chips of {chip}."),
    Message("refusal.wrong-player-count", "The number of players must be from 2 to {number}."),
    Message("refusal.no-chips", "Seat {seat} has no chips, and cannot be dealt in."),
    Message(
        "refusal.impossible-stakes",
        "The small bet must be above zero, and no larger than the big bet.",
    ),
    Message(
        "refusal.impossible-bring-in",
        "The bring-in must be above zero and, in fixed limit, no larger than the small bet.",
    ),
    Message(
        "refusal.impossible-spread",
        "The least bet of a spread must be above zero, and no larger than the most.",
    ),
    Message(
        "refusal.bring-in-outside-spread",
        "The bring-in must be above zero, and no larger than the top of the spread.",
    ),
    Message("refusal.two-structures", "A table can have only one betting structure."),
    Message("refusal.unit-without-pot-limit", "Only a pot-limit table counts the pot in units."),
    Message("refusal.impossible-rake", "The rake must be from 0% to 100% of the pot."),
    Message("refusal.ante-needed", "A table with this betting structure needs an ante above zero."),
    Message(
        "refusal.no-posted-ante", "No ante is known for these stakes, so the table must post one."
    ),
    # Dealing
    Message("refusal.cards-due", "The dealer has yet to finish dealing {street}."),
    Message("refusal.not-in-the-hand", "Seat {seat} is not in the hand, and gets no cards."),
    Message("refusal.other-seat-is-dealt", "The next card goes to seat {seat}."),
    Plural(
        "refusal.wrong-card-count",
        "On this street each player gets {count} card.",
        "On this street each player gets {count} cards.",
    ),
    Message("refusal.burn-first", "The dealer must burn a card first."),
    Message("refusal.no-burn-due", "No card is burned at this point."),
    Message(
        "refusal.shuffle-burns-first", "The dealer must shuffle the burn cards into the stub first."
    ),
    Message(
        "refusal.common-card-due",
        "There are too few cards for one each, so a common card is dealt.",
    ),
    Message("refusal.own-cards-due", "There are enough cards for the players to get their own."),
    # Betting
    Message(
        "refusal.opener-unknown", "The round can only be opened by one of these seats: {seats}."
    ),
    Message("refusal.out-of-turn", "The turn is seat {seat}’s."),
    Message("refusal.action-missing", "The betting round is not over: seat {seat} has yet to act."),
    Message(
        "refusal.must-bring-in",
        "Seat {seat} must bring it in, and so may not fold, check or call.",
    ),
    Message(
        "refusal.bring-in-or-fold",
        "Nobody has brought it in yet, so seat {seat} may not check or call, but may fold, bring "
        "it in or bet.",
    ),
    Message("refusal.no-bring-in-due", "No bring-in is due."),
    Message(
        "refusal.bring-in-only",
        "Seat {seat} must bring it in for exactly {amount}.",
    ),
    Message(
        "refusal.facing-a-bet", "Seat {seat} has a bet of {amount} to match, and so may not check."
    ),
    Message("refusal.nothing-to-call", "Seat {seat} faces no bet, and so has nothing to call."),
    Message(
        "refusal.nothing-to-fold-to", "Seat {seat} can check for nothing, and so may not fold."
    ),
    Message(
        "refusal.nobody-to-raise",
        "Every opponent of seat {seat} is all-in, so seat {seat} may not raise.",
    ),
    Plural(
        "refusal.capped",
        "The round is capped at {count} bet, so seat {seat} may not raise.",
        "The round is capped at {count} bets, so seat {seat} may not raise.",
    ),
    Message(
        "refusal.not-reopened",
        "Since seat {seat} last acted, the bet has risen by {level} − {base} = {added}. A rise of "
        "{added} is less than half of {full}, so seat {seat} may not raise.",
    ),
    Message(
        "refusal.not-reopened.from-zero",
        "Seat {seat} has only checked or paid the bring-in, so the rise is counted from zero. A "
        "rise of {added} is less than half of {full}, so seat {seat} may not complete or raise.",
    ),
    Message(
        "refusal.not-reopened.full",
        "Since seat {seat} last acted, the bet has risen by {level} − {base} = {added}. A rise of "
        "{added} is less than a full raise of {full}, so seat {seat} may not raise.",
    ),
    Message(
        "refusal.not-reopened.full-from-zero",
        "Seat {seat} has only checked or paid the bring-in, so the rise is counted from zero. A "
        "rise of {added} is less than a full bet of {full}, so seat {seat} may only call or fold.",
    ),
    Message(
        "refusal.too-few-chips",
        "Seat {seat} has only enough chips to reach {amount}, and so cannot wager to {tried}.",
    ),
    Message(
        "refusal.too-few-chips.to-raise",
        "Seat {seat} has only enough chips to reach {amount}, and so cannot go above the bet of "
        "{level}.",
    ),
    Message(
        "refusal.below-minimum",
        "Seat {seat} may not wager to {tried}: the wager must be to at least {amount}.",
    ),
    Message(
        "refusal.below-minimum.raise",
        "Seat {seat} may not wager to {tried}: the wager must be to at least {base} + {full} = "
        "{amount}.",
    ),
    Message(
        "refusal.above-maximum",
        "Seat {seat} may not wager to {tried}: the wager may be to at most {amount}.",
    ),
    Message(
        "refusal.wrong-amount",
        "Seat {seat} may not wager to {tried}: the wager must be to {amounts}.",
    ),
    Message(
        "refusal.wrong-amount.raise",
        "Seat {seat} may not wager to {tried}: the wager must be to {base} + {full} = {amount}.",
    ),
    # The showdown
    Message("refusal.showdown-due", "The betting is over, and seat {seat} is next to show."),
    Message("refusal.show-every-card", "Seat {seat} must show every card."),
    Message(
        "refusal.not-the-cards-dealt", "The cards shown are not the cards dealt to seat {seat}."
    ),
    Message(
        "refusal.every-hand-shows",
        "Every hand at the showdown must be shown, so seat {seat} may not muck.",
    ),
    Message(
        "refusal.all-in-hands-show",
        "A player is all-in, so every hand must be shown, and seat {seat} may not muck.",
    ),
    Message(
        "refusal.last-claimant",
        "Seat {seat} has the only claim left to a side pot, and must show to take the pot.",
    ),
    Message("refusal.hand-over", "The hand is over."),
    # Caribbean Stud
    Plural(
        "refusal.no-such-spot",
        "A player has only {count} spot.",
        "A player has only {count} spots.",
    ),
    Message("refusal.spot-has-no-ante", "Spot {spot} has no ante."),
    Message("refusal.jackpot-bet-made", "Spot {spot} has already made the jackpot bet."),
    Message("refusal.ante-too-small", "The ante must be at least {amount}."),
    Message("refusal.ante-too-large", "The ante may be at most {amount}."),
    Message(
        "refusal.balance-too-low", "The bet takes {amount}, and the balance is only {balance}."
    ),
    Message("refusal.no-previous-round", "There is no previous round to repeat."),
    Message("refusal.nothing-to-clear", "There are no bets to clear."),
    Message("refusal.ante-first", "There must be an ante before the deal."),
    Message(
        "refusal.five-cards-each", "The dealer and each spot with an ante get exactly five cards."
    ),
    Message("refusal.bets-closed", "The cards are out, so the bets cannot change."),
    Message("refusal.nothing-to-decide", "No hand is waiting for a decision."),
    Message("refusal.other-spot-first", "Spot {spot} must decide first."),
    Message(
        "refusal.impossible-contribution", "The meter can gain from 0% to 100% of a jackpot bet."
    ),
    Plural(
        "refusal.no-such-seat",
        "The table has only {count} seat.",
        "The table has only {count} seats.",
    ),
    Message(
        "refusal.own-bets-only",
        "At a live table, each player places and takes back their own bets.",
    ),
    Message("refusal.no-such-side-bet", "This table has no side bet “{text}”."),
    Message("refusal.side-bet-made", "Spot {spot} has already made this side bet ({name})."),
    Message("refusal.fixed-stake", "This side bet ({name}) must be exactly {amount}."),
    Message("refusal.stake-too-small", "This side bet ({name}) must be at least {amount}."),
    Message("refusal.stake-too-large", "This side bet ({name}) may be at most {amount}."),
    Message("refusal.no-exchange", "No card may be exchanged at this table."),
    Message("refusal.exchanged-already", "Spot {spot} has already exchanged in this round."),
    Plural(
        "refusal.too-many-to-change",
        "An exchange is of exactly {count} card.",
        "An exchange is of at least one card and at most {count} cards.",
    ),
    Message("refusal.not-held", "Spot {spot} can give up only cards that it holds, each once."),
    Message(
        "refusal.stub-too-short", "The stub is too short for this exchange. Cards left: {number}."
    ),
    Message("refusal.one-for-each", "An exchange gives one new card for each discard."),
    *ERROR_REFUSALS,
]

REFUSALS = {message.id.removeprefix("refusal."): message for message in _SENTENCES}
