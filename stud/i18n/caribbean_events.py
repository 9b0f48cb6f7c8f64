"""A sentence for each kind of event in Caribbean Stud."""

from stud.messages import Message, Plural

CARIBBEAN_EVENTS = [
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
    Message(
        "event.dealer-qualifies", "The dealer has a pair or better ({category}), and so qualifies."
    ),
    Message(
        "event.dealer-qualifies.ace-king",
        "The dealer has less than a pair, but has both an ace and a king ({cards}), and so "
        "qualifies.",
    ),
    Message(
        "event.dealer-fails",
        "The dealer has less than a pair, and the two highest cards ({cards}) are not an ace and "
        "a king, so the dealer does not qualify.",
    ),
    Message("event.compared", "Spot {spot} is compared with the dealer."),
    Message(
        "event.ante-only",
        "With no qualifying hand to beat, spot {spot} wins even money on the ante, {amount}, and "
        "its BackBet is only returned.",
    ),
    Message(
        "event.spot-wins",
        "Spot {spot} beats the dealer, and wins even money on the ante: {amount}.",
    ),
    Message(
        "event.backbet-paid",
        "Spot {spot}’s hand ({category}) pays {odds} to 1, so the BackBet wins {backbet} × {odds} "
        "= {amount}.",
    ),
    Message(
        "event.payout-limited",
        "The {base} on spot {spot}’s BackBet is more than the maximum payout of {amount}, so the "
        "BackBet wins only {amount}.",
    ),
    Message(
        "event.spot-pushes",
        "Spot {spot} ties with the dealer and pushes: its ante and BackBet are returned.",
    ),
    Message(
        "event.spot-loses",
        "Spot {spot} is beaten by the dealer, and loses its ante and BackBet: {ante} + {backbet} "
        "= {amount}.",
    ),
    Message(
        "event.no-prize",
        "Spot {spot}’s hand ({category}) has no jackpot prize, and the jackpot bet of {amount} is "
        "lost.",
    ),
    Message(
        "event.prize", "Spot {spot}’s hand ({category}) wins a fixed jackpot prize of {amount}."
    ),
    Message(
        "event.prize.share",
        "Spot {spot}’s hand ({category}) wins a share of the meter. The prize is {percent} of "
        "{meter}, rounded down to the cent: {amount}.",
    ),
    Message(
        "event.prize.whole-meter", "Spot {spot}’s hand ({category}) wins the whole meter: {amount}."
    ),
    Message(
        "event.prize.meter-shared",
        "Spot {spot}’s hand ({category}) shares the whole meter. The prize is {meter} ÷ {count}, "
        "rounded down to the cent: {amount}.",
    ),
    Message(
        "event.collects-anyway", "Spot {spot} collects on the jackpot whatever the dealer holds."
    ),
    Message("event.folded-hand-collects", "Spot {spot} folded, but still collects on the jackpot."),
    Message("event.prize-forfeited", "Spot {spot} folded, and so gave up its jackpot prize."),
    Message(
        "event.several-winners",
        "More than one hand wins from the meter. Lower kinds of hand are paid first, and hands of "
        "one kind from spot 1 up, so the order of spots is {spots}.",
    ),
    Message(
        "event.several-winners.sharing",
        "Spots {spots} each have a hand which wins the whole meter, so the meter is shared "
        "equally.",
    ),
    Message("event.meter-fed", "The jackpot bets add {amount} to the meter, which shows {meter}."),
    Message(
        "event.meter-drops",
        "Spot {spot}’s prize comes off the meter, which drops to {base} − {amount} = {meter}.",
    ),
    Message("event.meter-reset", "The meter restarts at {meter}."),
    Message("event.house-reset", "The house restarts the meter at {amount}."),
    Message("event.house-share", "The house adds {percent} of each such bet to the meter."),
    # The live table
    Message("event.live-table", "The game is dealt at a live table."),
    Plural("event.seats-counted", "The table has {count} seat.", "The table has {count} seats."),
    Message("event.bets-off", "The player on spot {spot} takes their bets back."),
    Message("event.no-more-bets", "The dealer checks the bets, and announces “No more bets”."),
    Message("event.shuffled-and-cut", "The dealer shuffles, and a player cuts."),
    Message("event.spot-dealt-down", "Spot {spot} gets five cards face down."),
    Message("event.players-look", "The deal is over, so the players may look at their own cards."),
    Message(
        "event.turn-to-spot",
        "Clockwise from the dealer’s left, the next hand that has not decided is on spot {spot}.",
    ),
    Message(
        "event.folded-hand-cleared",
        "The dealer takes spot {spot}’s ante, counts its five cards, and clears them.",
    ),
    Message(
        "event.folded-hand-kept",
        "Spot {spot} has a side bet that folding does not lose, so the dealer takes its ante, "
        "counts its cards, and leaves them face down.",
    ),
    Message(
        "event.dealer-turns",
        "Every player has decided, so the dealer turns up the four down cards.",
    ),
    Message("event.dealer-announces", "The dealer announces the hand: {category}, {cards}."),
    Message("event.dealer-announces.no-hand", "The dealer announces “No hand”."),
    Message(
        "event.spot-reached",
        "From the dealer’s right, the next hand to settle is on spot {spot}: {cards}.",
    ),
    Message(
        "event.spot-reached.face-down",
        "From the dealer’s right, the next hand to settle is on spot {spot}. The dealer does not "
        "qualify, so the cards stay face down.",
    ),
    Message(
        "event.side-bet-unclaimed",
        "Spot {spot} claims no prize, so its side bet ({name}) of {amount} is lost.",
    ),
    Message("event.verified", "Spot {spot}’s hand stays face up until the floor has verified it."),
    Message("event.dealer-clears", "The dealer’s own cards are cleared last."),
    # The exchange
    Plural(
        "event.exchanged",
        "Spot {spot} changes {count} card, for a fee of {ante} × {number} = {amount}.",
        "Spot {spot} changes {count} cards, for a fee of {ante} × {number} = {amount}.",
    ),
    Message(
        "event.discards-dead",
        "The new cards come from the stub, and the discards are not dealt again.",
    ),
    Message(
        "event.must-play",
        "The exchange is made together with the BackBet, so spot {spot} must play.",
    ),
    Message("event.must-play.all-five", "Spot {spot} changed all five cards, and so must play."),
    Message("event.still-to-decide", "Spot {spot} sees the new cards, and may still play or fold."),
    Message(
        "event.read-as-dealt",
        "Spot {spot}’s side bet ({name}) is settled on the cards that were first dealt.",
    ),
    # Side bets
    Message("event.side-bet", "Spot {spot} adds a side bet ({name}) of {amount}."),
    Message(
        "event.side-bet-read", "For its side bet ({name}), spot {spot} has: {category}, {cards}."
    ),
    Message(
        "event.side-bet-read.with-upcard",
        "For its side bet ({name}), spot {spot} also counts the dealer’s upcard, and has: "
        "{category}, {cards}.",
    ),
    Message(
        "event.side-bet-loses",
        "The pay table ({name}) has no row for spot {spot}’s hand ({category}), so the side bet "
        "of {amount} is lost.",
    ),
    Message(
        "event.side-bet-forfeited.folded",
        "Spot {spot} folded, and so loses its side bet ({name}) of {amount}.",
    ),
    Message(
        "event.side-bet-forfeited.beaten",
        "Spot {spot} was beaten by the dealer, and so loses its side bet ({name}) of {amount}.",
    ),
    Message(
        "event.side-bet-forfeited.exchanged",
        "Spot {spot} changed cards, and so loses its side bet ({name}) of {amount}.",
    ),
    Message(
        "event.side-bet-odds",
        "Spot {spot}’s hand ({category}) pays {odds} to 1 on its side bet ({name}), which wins "
        "{bet} × {odds} = {amount} and is returned too.",
    ),
    Message(
        "event.side-bet-sum",
        "Spot {spot}’s hand ({category}) wins a prize of {amount} on its side bet ({name}), in "
        "place of the stake.",
    ),
    Message(
        "event.envy-paid",
        "Spot {other}’s hand ({category}) won on a side bet ({name}) that spot {spot} made too, "
        "so spot {spot} gets an envy bonus of {amount}.",
    ),
]
