"""A sentence for each kind of event in a betting round."""

from stud.messages import Message

BETTING_EVENTS = [
    # The size of a bet
    Message("event.bet-size", "A full bet or raise in this round ({street}) is {amount}."),
    Message(
        "event.open-pair", "Seat {seat} shows a pair, so a bet or a raise may be {small} or {big}."
    ),
    Message(
        "event.open-pair-no-change", "Seat {seat} shows a pair, but the bet is still {amount}."
    ),
    Message(
        "event.big-bet-used",
        "Seat {seat}’s {amount} adds {amount} − {base} = {added}, more than the small bet of "
        "{full}, so each later raise in this round is {big}.",
    ),
    Message(
        "event.big-bet-used.from-zero",
        "Seat {seat}’s {amount} is more than the small bet of {full}, so each raise in this round "
        "is {big}.",
    ),
    Message(
        "event.least-raise-set",
        "Seat {seat}’s {amount} adds {amount} − {base} = {added}, so the next raise must add at "
        "least {added}.",
    ),
    Message(
        "event.least-raise-set.from-zero",
        "Seat {seat}’s bet is {amount}, so a raise must add at least {amount}.",
    ),
    Message("event.spread-set", "A bet may be any sum from {small} to {big}."),
    Message("event.top-of-spread", "The top of the spread is {big}, so the most is {amount}."),
    Message(
        "event.top-of-spread.raise",
        "A raise may add no more than {big}, so the most is {base} + {big} = {amount}.",
    ),
    Message(
        "event.pot-after-call",
        "With the antes and every bet, the pot is {pot}. Seat {seat}’s call adds {bet}, which "
        "makes {pot} + {bet} = {amount}.",
    ),
    Message(
        "event.pot-rounded", "The pot is counted in units of {full}, so {pot} counts as {amount}."
    ),
    Message(
        "event.pot-is-the-most", "The pot counts as {pot}, so the most that may be bet is {amount}."
    ),
    Message(
        "event.pot-is-the-most.raise",
        "A raise may add {pot} to the bet of {level}, so the most is {level} + {pot} = {amount}.",
    ),
    Message(
        "event.pot-is-the-most.least",
        "The pot of {pot} is less than the least wager, which is allowed all the same: {amount}.",
    ),
    # Actions
    Message("event.turn", "Seat {seat} is next."),
    Message("event.brought-in", "Seat {seat} brings it in for {amount}."),
    Message(
        "event.short-bring-in",
        "Seat {seat} can pay only {bet}, but the others must still pay the whole bring-in of "
        "{amount}.",
    ),
    Message("event.checked", "Seat {seat} checks."),
    Message("event.called", "Seat {seat} calls, for {amount} in all this round."),
    Message("event.folded", "Seat {seat} folds."),
    Message("event.bet", "Seat {seat} bets {amount}."),
    Message("event.complete", "Seat {seat} completes to {amount}."),
    Message(
        "event.complete.opening",
        "Seat {seat} opens for a full bet of {amount}, in place of the bring-in.",
    ),
    Message("event.raise", "Seat {seat} raises to {amount}."),
    Message("event.check-raise", "Seat {seat} checked earlier in the round, and may still raise."),
    Message(
        "event.short-wager", "Seat {seat} makes it {amount}, which is short of a full bet or raise."
    ),
    Message("event.all-in", "Seat {seat} is all-in."),
    # Short all-ins
    Message(
        "event.under-half-a-bet",
        "Seat {seat}’s {amount} is measured from {base}, the last wager to count as a bet: "
        "{amount} − {base} = {added}. Since {added} is less than half of {full}, the {amount} does "
        "not count as a bet.",
    ),
    Message(
        "event.under-half-a-bet.from-zero",
        "No wager has counted as a bet yet, so seat {seat}’s {amount} is measured from zero. Since "
        "{amount} is less than half of {full}, the {amount} does not count as a bet.",
    ),
    Message(
        "event.half-a-bet",
        "Seat {seat}’s {amount} is measured from {base}, the last wager to count as a bet: "
        "{amount} − {base} = {added}. Since {added} is at least half of {full}, the {amount} "
        "counts as a bet.",
    ),
    Message(
        "event.half-a-bet.from-zero",
        "No wager has counted as a bet yet, so seat {seat}’s {amount} is measured from zero. Since "
        "{amount} is at least half of {full}, the {amount} counts as a bet.",
    ),
    Message(
        "event.half-a-bet-reopens",
        "Seat {seat}’s {amount} reopens the betting for a player who has already acted only if the "
        "bet has risen by at least half of {full} since the player’s last turn.",
    ),
    Message(
        "event.short-of-full-raise",
        "Seat {seat}’s {amount} adds only {amount} − {base} = {added}, which is less than {full}, "
        "so a full raise is still {full}.",
    ),
    Message(
        "event.short-of-full-raise.from-zero",
        "Seat {seat}’s {amount} is less than the least bet of {full}, and a full raise is still "
        "{full}.",
    ),
    Message(
        "event.reopened",
        "Since seat {seat} last acted, the bet has risen by {level} − {base} = {added}. A rise of "
        "{added} is at least half of {full}, so seat {seat} may raise.",
    ),
    Message(
        "event.reopened.from-zero",
        "Seat {seat} has only checked or paid the bring-in, so the rise is counted from zero. A "
        "rise of {added} is at least half of {full}, so seat {seat} may raise.",
    ),
    Message(
        "event.reopened.full",
        "Since seat {seat} last acted, the bet has risen by {level} − {base} = {added}. A rise of "
        "{added} is at least a full raise of {full}, so seat {seat} may raise.",
    ),
    Message(
        "event.reopened.full-from-zero",
        "Seat {seat} has only checked or paid the bring-in, so the rise is counted from zero. A "
        "rise of {added} is at least a full bet of {full}, so seat {seat} may raise.",
    ),
    # The cap
    Message("event.bets-counted", "Seat {seat}’s {amount} is bet number {number} of the round."),
    Message(
        "event.cap-reached",
        "Seat {seat}’s {amount} is bet number {number} of the round, so the betting is capped.",
    ),
    Message("event.street-has-no-cap", "Only the last round is capped, so this round has no cap."),
    Message("event.cap-lifted", "Only seats {seats} can bet, so this round has no cap."),
    Message(
        "event.cap-stays", "Only seats {seats} can bet, but the cap holds for two players too."
    ),
    Message(
        "event.cap-stays.began-with-more",
        "Only seats {seats} can still bet, but the round began with more players, and so the cap "
        "holds.",
    ),
    # The end of the round
    Message(
        "event.no-option",
        "Nobody bet more than the bring-in, so the player who brought it in does not act again.",
    ),
    Message("event.round-over", "The betting round is over."),
    Message("event.no-betting", "Fewer than two players have chips, so there is no betting."),
]
