"""The misconceptions that lead to wrong answers, by the names that stored progress uses."""

from typing import NamedTuple

from stud.messages import Message


class Cause(NamedTuple):
    """A misconception's name, with a sentence that is true of one question's cards."""

    name: str
    sentence: Message


_NAMES = [
    # Reading a hand
    Message("slip.ace-never-low", "Forgetting that the ace can play low, in 5-4-3-2-A."),
    Message("slip.straight-overlooked", "Overlooking that five cards are in sequence."),
    Message("slip.flush-overlooked", "Overlooking that five cards are of one suit."),
    Message("slip.full-house-overlooked", "Stopping at three of a kind, and missing the pair."),
    Message(
        "slip.straight-and-flush", "Making a straight flush of a straight and a separate flush."
    ),
    Message("slip.false-royal", "Calling a lower straight flush a royal flush."),
    Message("slip.round-the-corner", "Running a straight through the ace, from king to two."),
    Message("slip.gap-overlooked", "Seeing a straight where a rank is missing."),
    Message("slip.colour-for-suit", "Making a flush of four of a suit and a card of their colour."),
    Message("slip.low-end", "Taking the low end of a run of more than five cards."),
    Message(
        "slip.pair-as-kicker", "Taking the kicker from a spare pair, past a higher single card."
    ),
    Message("slip.lower-card-kept", "Finding the kind of hand, but not its highest cards."),
    Message("slip.draws-count", "Counting part of a straight or of a flush on a board."),
    # Comparing hands
    Message("slip.suits-break-ties", "Breaking a tie between hands by suit."),
    Message("slip.sixth-card", "Breaking a tie with a card outside the best five."),
    Message("slip.kickers-ignored", "Stopping before all the kickers have been compared."),
    Message("slip.wheel-is-high", "Ranking 5-4-3-2-A by its ace."),
    Message("slip.second-set-first", "Comparing the lower pair, or a full house’s pair, first."),
    Message("slip.straight-over-flush", "Ranking a straight above a flush."),
    Message("slip.flush-over-full-house", "Ranking a flush above a full house."),
    Message("slip.two-pair-over-three", "Ranking two pair above three of a kind."),
    # Lows
    Message("slip.ace-high-in-low", "Counting the ace as high in a low."),
    Message("slip.straight-spoils-low", "Thinking that a straight spoils a low."),
    Message("slip.flush-spoils-low", "Thinking that a flush spoils a low."),
    Message(
        "slip.pair-spoils-low", "Thinking that a pair spoils a low, though it can be left out."
    ),
    Message("slip.pair-counted", "Going by the smallest cards, and overlooking that some match."),
    Message("slip.nine-qualifies", "Letting a nine low qualify."),
    Message("slip.same-five-both-ways", "Reading the low from the five cards that play for high."),
    Message("slip.higher-card-kept", "Finding the name of the low, but not its lowest five cards."),
    Message("slip.low-from-the-bottom", "Comparing lows from the lowest card up."),
    Message("slip.top-card-only", "Comparing lows by the first card alone."),
    Message("slip.high-hand-wins", "Pushing the pot to the best high hand."),
    # Whose turn
    Message("slip.ace-is-low", "Taking the ace for the low card."),
    Message("slip.suits-reversed", "Giving the bring-in to the highest suit."),
    Message("slip.low-tie-by-seat", "Choosing between equal low cards by seat."),
    Message("slip.high-card-opens", "Opening the first round with the high card."),
    Message("slip.ace-is-high", "Taking the ace for the high card."),
    Message("slip.ace-passed-over", "Counting the ace as low, and passing it over."),
    Message("slip.lowest-suit-opens", "Giving the bring-in to the lowest suit."),
    Message("slip.high-tie-by-seat", "Choosing between equal high cards by seat."),
    Message("slip.low-card-opens", "Opening the first round with the low card."),
    Message("slip.high-board-opens", "Opening a later round with the highest board."),
    Message("slip.best-low-opens", "Opening a later round with the best board for low."),
    Message("slip.low-board-opens", "Opening a later round with the weakest board."),
    Message("slip.high-card-over-pair", "Going by the highest card, and missing a better board."),
    Message("slip.boards-by-suit", "Choosing between equal boards by suit, as other houses do."),
    Message("slip.boards-by-seat", "Choosing between equal boards by seat, as other houses do."),
    Message("slip.common-card-counted", "Counting the common card, as other houses do."),
    Message("slip.common-card-ignored", "Leaving the common card out of the boards."),
    Message("slip.all-in-acts", "Giving the turn to a player who is all-in."),
    Message("slip.next-by-cards", "Passing an all-in’s turn on by the cards, and not to the left."),
    Message("slip.round-cut-short", "Ending the round while a player has yet to act."),
    Message("slip.extra-turn", "Giving another turn to a player who has nothing more to match."),
    Message("slip.bring-in-option", "Giving the bring-in a turn to raise, like a big blind."),
    Message("slip.last-bettor-shows", "Starting with the last bettor, as other houses do."),
    Message("slip.earlier-bettor-shows", "Going by a bet from an earlier round."),
    Message("slip.caller-shows", "Starting with the last caller."),
    Message("slip.side-pot-shows", "Starting with the side pot, as other houses do."),
    Message("slip.side-pot-waits", "Forgetting that the side pot is shown first."),
    Message("slip.best-board-shows", "Starting with the best board, whatever the betting was."),
    Message("slip.first-seat-shows", "Starting at the dealer’s left."),
    # Betting
    Message("slip.low-card-declines", "Letting the player who must bring it in check or fold."),
    Message("slip.low-card-opens-full", "Letting the player who must bring it in bet more."),
    Message("slip.bring-in-only", "Holding the opener to the bring-in."),
    Message("slip.raise-on-bring-in", "Adding a bet to the bring-in, in place of completing it."),
    Message("slip.bring-in-counted", "Counting the bring-in toward the cap."),
    Message("slip.check-facing-a-bet", "Allowing a check when there is a bet to match."),
    Message("slip.free-fold-barred", "Thinking that a player may fold only to a bet."),
    Message("slip.free-fold-allowed", "Allowing a fold with no bet to face, as other houses do."),
    Message("slip.no-check-raise", "Barring a raise by a player who has checked."),
    Message("slip.wrong-street", "Using the bet of another street."),
    Message("slip.any-amount", "Letting a player choose the size of a fixed-limit wager."),
    Message("slip.open-pair-doubles", "Allowing the big bet on an open pair, as other houses do."),
    Message("slip.open-pair-ignored", "Forgetting that an open pair allows the big bet."),
    Message("slip.back-to-small", "Going back to the small bet once the big one has been used."),
    Message("slip.cap-overlooked", "Losing count of the bets, and going past the cap."),
    Message("slip.cap-everywhere", "Capping a round that has no cap."),
    Message("slip.all-in-reopens", "Letting any all-in reopen the betting."),
    Message("slip.all-in-closes", "Thinking that nobody may raise after a short all-in."),
    Message(
        "slip.short-all-in-counts", "Raising on top of an all-in that does not count as a bet."
    ),
    Message("slip.short-all-in-ignored", "Only completing an all-in that counts as a bet."),
    Message("slip.raising-an-all-in", "Allowing a raise that nobody has chips to answer."),
    Message("slip.stack-overlooked", "Overlooking how few chips the player has."),
    Message("slip.double-the-bet", "Thinking that a raise must double the bet."),
    Message("slip.least-bet-raises", "Adding the least bet, and not the last bet or raise."),
    Message("slip.by-for-to", "Giving what the raise adds, and not the total."),
    Message(
        "slip.own-chips-forgotten", "Forgetting what the player has already bet in this round."
    ),
    Message("slip.ante-counted", "Counting the ante toward a bet."),
    # Pot limit and spread limit
    Message("slip.limit-overlooked", "Allowing a wager of any size."),
    Message(
        "slip.call-forgotten", "Raising by the pot as it stands, without counting the call in."
    ),
    Message("slip.raise-to-the-pot", "Raising to the size of the pot, and not by it."),
    Message(
        "slip.other-bets-forgotten", "Counting the last bet, but not the other bets on the table."
    ),
    Message("slip.pot-not-rounded", "Forgetting to round the pot up to the table’s unit."),
    Message("slip.pot-rounded-down", "Rounding the pot down."),
    Message(
        "slip.spread-limits-the-total",
        "Holding the total, and not the raise, to the top of the spread.",
    ),
    Message(
        "slip.raise-as-the-last",
        "Thinking that a raise can be no larger than the last bet or raise.",
    ),
    Message("slip.spread-doubles", "Doubling the spread on the later streets."),
    # Pots
    Message("slip.middle-forgotten", "Leaving out the chips that were already in the middle."),
    Message("slip.folded-chips-forgotten", "Leaving out the bets of players who have folded."),
    Message("slip.one-pot", "Putting in chips that an all-in player has not matched."),
    Message("slip.lower-pot-included", "Counting chips that belong to an earlier pot."),
    Message("slip.uncalled-bet-stays", "Leaving in the pot a bet that nobody matched."),
    Message(
        "slip.all-in-wins-all", "Giving an all-in player a claim to chips that they did not match."
    ),
    Message("slip.all-in-wins-no-side-pot", "Keeping every all-in player out of a side pot."),
    Message("slip.all-in-forgotten", "Leaving the all-in player out of the main pot."),
    Message("slip.share-rounded-up", "Rounding the shares up, which takes more than the pot has."),
    Message("slip.chip-broken", "Splitting the smallest chip."),
    Message("slip.odd-chip-by-seat", "Giving the odd chip by seat, as other houses do."),
    Message(
        "slip.odd-chip-by-any-card", "Going by the highest of all the cards, as other houses do."
    ),
    Message(
        "slip.odd-chip-by-best-five", "Going by the highest card that plays, as other houses do."
    ),
    Message(
        "slip.odd-chip-by-low-card", "Going by the lowest of all the cards, as other houses do."
    ),
    Message("slip.odd-chips-together", "Giving every odd chip to one player."),
    # High and low
    Message("slip.halved-without-low", "Setting half aside for low, though no hand qualifies."),
    Message(
        "slip.all-in-low-counts",
        "Halving a side pot for an all-in’s low, which has no claim to it.",
    ),
    Message("slip.low-forgotten", "Pushing the whole pot to the high hand, though there is a low."),
    Message("slip.one-way-only", "Thinking that the best high hand cannot win the low too."),
    Message(
        "slip.thirds-for-quarters",
        "Making an equal share for each winning hand, without halving first.",
    ),
    Message(
        "slip.one-share-each", "Giving each winner one equal share, though a player wins both ways."
    ),
    Message("slip.odd-chip-to-low", "Giving the pot’s odd chip to the low half."),
    Message("slip.halved-both-ways", "Halving a pot that the same players tie both ways."),
    # The rake
    Message("slip.rake-uncapped", "Forgetting the cap on the rake."),
    Message("slip.rake-rounded-up", "Rounding the rake up."),
    Message("slip.rake-each-pot", "Raking each pot apart."),
    Message("slip.short-cap-forgotten", "Using a full table’s cap at a short table."),
    Message(
        "slip.cap-by-players-left",
        "Choosing the cap by the players left, and not by those dealt in.",
    ),
    Message("slip.rake-after-drop", "Taking the drop out before working out the rake."),
    Message("slip.drop-always", "Dropping from a pot that is too small."),
    Message("slip.drop-after-rake", "Measuring the pot for the drop after the rake is out."),
    Message("slip.drop-each-pot", "Dropping from every pot, and not once in the hand."),
    Message("slip.drop-within-cap", "Counting the drop as part of the rake."),
    # The stub
    Message("slip.burns-forgotten", "Forgetting the burn cards."),
    Message("slip.folded-cards-forgotten", "Forgetting the cards of folded hands."),
    Message("slip.stub-not-counted", "Dealing on from a stub that will run out."),
    Message("slip.spare-cards-forgotten", "Leaving no card to burn, or dealing the bottom card."),
    Message("slip.burns-too-soon", "Using the burn cards while the stub is enough."),
    Message("slip.burns-always-do", "Thinking that the burn cards always make up the shortage."),
    Message(
        "slip.common-card-too-soon", "Dealing a common card while each player can have their own."
    ),
    # Caribbean Stud
    Message("slip.pair-needed", "Thinking that the dealer needs a pair to qualify."),
    Message("slip.ace-king-needed", "Thinking that even a made hand needs an ace and a king."),
    Message("slip.one-high-card-will-do", "Qualifying on an ace or a king alone."),
    Message("slip.paid-unqualified", "Paying the BackBet when the dealer does not qualify."),
    Message("slip.unqualified-pushes", "Leaving the ante unpaid when the dealer does not qualify."),
    Message("slip.compared-unqualified", "Comparing hands when the dealer does not qualify."),
    Message("slip.dealer-wins-ties", "Giving a tie to the dealer."),
    Message("slip.stakes-counted", "Counting the player’s own bets as winnings."),
    Message("slip.ante-unpaid", "Paying the BackBet, and forgetting the ante."),
    Message("slip.odds-on-ante", "Paying the odds on the ante, and even money on the BackBet."),
    Message("slip.odds-on-both", "Paying the odds on the ante too."),
    Message("slip.wrong-row", "Paying by the next row of the table."),
    Message("slip.maximum-forgotten", "Forgetting the maximum payout."),
    Message("slip.prize-without-bet", "Paying a prize to a spot that made no jackpot bet."),
    Message("slip.prize-needs-a-win", "Thinking that a prize needs a win against the dealer."),
    Message("slip.folded-gets-nothing", "Denying a folded hand its prize, as other houses do."),
    Message("slip.folded-collects", "Paying a folded hand its prize, as other houses do."),
    Message("slip.meter-not-lowered", "Paying each winner from the meter as it first stood."),
    Message("slip.jackpot-bet-returned", "Giving the jackpot bet back with the prize."),
    Message("slip.prize-rounded-up", "Rounding a share of the meter up."),
    Message("slip.any-backbet", "Taking a BackBet of another size."),
    Message("slip.wrong-end", "Starting from the wrong end of the table."),
    Message("slip.task-skipped", "Leaving out a step of the procedure."),
    Message("slip.bet-unchecked", "Passing a bet that the table does not allow."),
    Message("slip.fold-shown", "Showing the table the cards of a folded hand."),
    Message("slip.fold-left", "Leaving a folded hand on the table when it can win nothing."),
    Message("slip.side-bet-cleared", "Clearing a folded hand that still has a side bet in play."),
    # Side bets and the exchange
    Message("slip.upcard-forgotten", "Leaving the dealer’s upcard out of a bet that reads it."),
    Message("slip.upcard-counted", "Counting the dealer’s upcard for a bet that does not read it."),
    Message("slip.lost-bet-paid", "Paying a side bet in a case in which it is lost."),
    Message(
        "slip.side-bet-needs-a-win", "Thinking that this side bet needs a win against the dealer."
    ),
    Message("slip.new-cards-counted", "Reading a side bet from the cards after the exchange."),
    Message("slip.envy-for-any-hand", "Paying an envy bonus for a hand that earns none."),
    Message("slip.envy-without-bet", "Paying an envy bonus to a player who did not make the bet."),
    Message("slip.envy-to-the-winner", "Paying an envy bonus to the hand that earned it."),
    Message("slip.envy-not-after-fold", "Denying the envy bonus to a player who has folded."),
    Message("slip.ante-a-card", "Charging one ante for each card."),
    Message("slip.flat-fee", "Charging one ante, whatever the number of cards."),
    Message("slip.fee-returned", "Giving the fee back with the winnings."),
    Message("slip.exchange-binds", "Thinking that every exchange commits the player to play."),
    Message("slip.exchange-never-binds", "Letting a player fold after an exchange that binds."),
    # Irregularities
    Message("slip.error-missed", "Not noticing an error."),
    Message("slip.false-alarm", "Stopping the play when nothing is wrong."),
    Message("slip.circumstance-overlooked", "Giving the ruling for other circumstances."),
    Message("slip.start-again", "Undoing more of the play than the error has spoiled."),
    Message("slip.kill-the-hand", "Punishing a player where the rule does not."),
    Message("slip.play-on", "Doing less than the rule asks of the dealer."),
    Message("slip.give-it-back", "Giving back chips that are no longer the player’s."),
    Message("slip.replace-the-card", "Changing cards where the rule does not."),
    Message("slip.player-chooses", "Leaving the ruling to the players."),
    Message("slip.even-it-out", "Making up a compromise."),
    Message("slip.help-the-player", "Doing the players a favour that the rule does not allow."),
]

MISCONCEPTIONS = {message.id.removeprefix("slip."): message for message in _NAMES}
