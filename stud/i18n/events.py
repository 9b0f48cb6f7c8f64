"""A sentence for each kind of event."""

from stud.messages import Message, Plural

_SENTENCES = [
    # Hands
    Message("event.hand-read", "The hand is: {category}, {cards}."),
    Message("event.best-five", "Only the best five cards play."),
    Message("event.short-hand", "With fewer than five cards there is no straight and no flush."),
    Message("event.ace-high", "The ace plays high."),
    Message("event.ace-low", "The ace plays low, so the five is the top card."),
    Message(
        "event.hands-equal", "The best hands match rank for rank, and suits do not break a tie."
    ),
    Message("event.higher-category", "The higher kind of hand wins: {category} over {beaten}."),
    Message(
        "event.higher-card",
        "The hands are of the same kind, and the first difference decides: {card} over {beaten}.",
    ),
    Message(
        "event.extra-card", "The hands match as far as the shorter one goes, so {card} decides."
    ),
    # The table
    Plural("event.seated", "{count} player is dealt in.", "{count} players are dealt in."),
    Message("event.fixed-limit", "The game is fixed limit."),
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
        "Cards in the stub: {stub}. Players: {players}. With the burn cards, each can have a card.",
    ),
    Message(
        "event.stub-just-enough",
        "Cards in the stub: {stub}. Players: {players}. That is just enough for a card each.",
    ),
    Message(
        "event.common-card-needed",
        "Cards in the stub: {stub}. Players: {players}. That is too few, so there will be a "
        "common card.",
    ),
    Message("event.burns-shuffled", "The dealer shuffles the burn cards into the stub."),
    Message("event.common", "The common card is {card}. It plays in every hand."),
    # Who opens
    Message("event.low-card", "Seat {seat} has the lowest upcard, {card}."),
    Message(
        "event.low-card-by-suit",
        "The lowest upcards are of one rank, and seat {seat} has the lowest suit: {card}.",
    ),
    Message("event.opener-named", "Not every upcard is known, so seat {seat} is taken to open."),
    Message("event.best-board", "Seat {seat} has the best board: {category}, {cards}."),
    Message(
        "event.tie-by-position",
        "Seats {seats} have equal boards, and seat {seat} is nearest the dealer’s left.",
    ),
    Message(
        "event.tie-by-suit",
        "Seats {seats} have equal boards, and seat {seat} has the highest card by suit: {card}.",
    ),
    Message(
        "event.bring-in-passes",
        "Seat {seat} is all-in, so seat {other} acts first, and may fold, bring it in or bet.",
    ),
    Message("event.opening-passes", "Seat {seat} is all-in, so seat {other} acts first."),
    Message("event.open-pair", "A pair is showing, so a bet or a raise may be {small} or {big}."),
    Message("event.open-pair-no-change", "A pair is showing, but the bet is still {amount}."),
    # Betting
    Message("event.bet-size", "In this round a bet, and each raise, is {amount}."),
    Message("event.turn", "Seat {seat} is next."),
    Message("event.brought-in", "Seat {seat} brings it in for {amount}."),
    Message("event.short-bring-in", "The others must still pay the whole bring-in of {amount}."),
    Message("event.checked", "Seat {seat} checks."),
    Message("event.called", "Seat {seat} calls, for {amount} in all this round."),
    Message("event.folded", "Seat {seat} folds."),
    Message("event.bet", "Seat {seat} bets {amount}."),
    Message("event.complete", "Seat {seat} completes to {amount}."),
    Message("event.raise", "Seat {seat} raises to {amount}."),
    Message("event.check-raise", "Seat {seat} checked earlier in the round, and may still raise."),
    Message(
        "event.short-wager", "Seat {seat} makes it {amount}, which is short of a full bet or raise."
    ),
    Message("event.all-in", "Seat {seat} is all-in."),
    Message(
        "event.under-half-a-bet", "That adds less than half a bet, so it does not count as one."
    ),
    Message("event.half-a-bet", "That is at least half a bet, so it counts as a full one."),
    Message(
        "event.half-a-bet-reopens",
        "Anyone who faces at least half a bet more, or has paid only the bring-in, may raise.",
    ),
    Message(
        "event.short-of-full-raise",
        "That is less than a full bet or raise, so by itself it does not reopen the betting.",
    ),
    Message("event.bets-counted", "That is bet number {number} of the round."),
    Message(
        "event.cap-reached", "That is bet number {number} of the round: the betting is capped."
    ),
    Message("event.street-has-no-cap", "This round has no cap."),
    Message("event.cap-lifted", "With two players, there is no cap."),
    Message("event.cap-stays", "Only two players are betting, but the cap holds."),
    Message("event.no-option", "Nobody bet more, so the bring-in does not act again."),
    Message("event.round-over", "The betting round is over."),
    Message("event.no-betting", "Fewer than two players have chips, so there is no betting."),
    # The showdown
    Message(
        "event.last-bettor-shows",
        "Seat {seat} made the last bet or raise, so the showdown starts there.",
    ),
    Message("event.last-to-act-shows", "Seat {seat} called last, so the showdown starts there."),
    Message(
        "event.nobody-called",
        "Nobody called the bet. Seat {seat} opened the final round, so the showdown starts there.",
    ),
    Message(
        "event.opener-shows",
        "Nobody bet in the final round. Seat {seat} opened it, so the showdown starts there.",
    ),
    Message(
        "event.best-board-shows",
        "There was no betting. Seat {seat} has the best board, so the showdown starts there.",
    ),
    Message("event.show-passes", "Seat {seat} has folded, so the turn passes to seat {other}."),
    Message(
        "event.side-pot-shows-first",
        "But the side pot is shown first, so the order of seats is {seats}.",
    ),
    Message("event.showed", "Seat {seat} shows {cards}."),
    Message("event.mucked", "Seat {seat} mucks."),
    # Pots
    Message("event.returned", "Seat {seat} takes back {amount}, which nobody matched."),
    Message("event.raked", "The house takes a rake of {amount}."),
    Message("event.main-pot", "The main pot is {amount}. Seats with a claim to it: {seats}."),
    Message("event.side-pot", "Side pot {number} is {amount}. Seats with a claim to it: {seats}."),
    Message("event.won", "Seat {seat} has the best hand and wins {amount}."),
    Message(
        "event.won-uncontested",
        "Seat {seat} has the only hand left for this pot and wins {amount}.",
    ),
    Message("event.won-share", "Seat {seat} takes {amount} as a share of the pot."),
    Message("event.odd-chip-by-card", "Seat {seat} gets an odd chip, for {card}."),
    Message(
        "event.odd-chips-by-seat",
        "Seat {seat} is the winner nearest the dealer’s left, and gets the odd {amount}.",
    ),
    # Caribbean Stud
    Message("event.anted", "The ante on spot {spot} is {amount}."),
    Message("event.ante-off", "The bets on spot {spot} go back to the balance."),
    Message("event.jackpot-bet", "Spot {spot} adds the jackpot bet of {amount}."),
    Message("event.re-bet", "The last round’s antes go out again, {amount} in all."),
    Message("event.cleared", "The bets go back to the balance, {amount} in all."),
    Plural(
        "event.several-hands",
        "The player has {count} hand this round.",
        "The player has {count} hands this round.",
    ),
    Message("event.spot-dealt", "Spot {spot} gets {cards}."),
    Message("event.dealer-dealt", "The dealer shows {card}, and has four cards face down."),
    Message("event.to-decide", "Spot {spot} must now play or fold."),
    Message("event.spot-plays", "Spot {spot} plays, with a BackBet of {amount}."),
    Message("event.spot-folds", "Spot {spot} folds and loses its ante of {amount}."),
    Message("event.dealer-revealed", "The dealer turns over: {category}, {cards}."),
    Message("event.dealer-qualifies", "The dealer qualifies."),
    Message("event.dealer-fails", "The dealer does not qualify."),
    Message("event.compared", "Spot {spot} is compared with the dealer."),
    Message(
        "event.ante-only", "Spot {spot} wins {amount} on the ante, and its BackBet is returned."
    ),
    Message("event.spot-wins", "Spot {spot} beats the dealer and wins {amount} on the ante."),
    Message("event.backbet-paid", "At {odds} to 1, the BackBet wins {amount}."),
    Message("event.payout-limited", "The maximum payout holds that to {amount}."),
    Message("event.spot-pushes", "Spot {spot} pushes: its ante and BackBet are returned."),
    Message("event.spot-loses", "Spot {spot} loses its ante and BackBet, {amount} in all."),
    Message(
        "event.no-prize", "Spot {spot} has no jackpot hand, and loses the jackpot bet of {amount}."
    ),
    Message("event.prize", "Spot {spot} wins a jackpot prize of {amount}. Its hand: {category}."),
    Message(
        "event.collects-anyway", "Spot {spot} collects on the jackpot whatever the dealer holds."
    ),
    Message("event.folded-hand-collects", "Spot {spot} folded, but still collects on the jackpot."),
    Message("event.prize-forfeited", "Spot {spot} folded, and so gave up its jackpot prize."),
    Message(
        "event.several-winners",
        "More than one hand wins from the meter.",
    ),
    Message("event.meter-fed", "The jackpot bets add {amount} to the meter, which shows {meter}."),
    Message("event.meter-drops", "The meter drops to {meter}."),
    Message("event.meter-reset", "The meter restarts at {meter}."),
    # Errors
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
        "Seat {seat}’s low card was exposed by mistake, so seat {other} acts first.",
    ),
    Message(
        "event.wrong-bring-in",
        "Seat {other} has the low card, but seat {seat} is asked to bring it in.",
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
]

EVENTS = {message.id.removeprefix("event."): message for message in _SENTENCES}
