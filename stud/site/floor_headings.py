"""The headings of the floor guide's questions that are answered by choosing a statement."""

from stud.formal.decisions import Decision, Fork
from stud.messages import Message
from stud.spec.formal import theories

_PLAYS = Message("floor.ask.plays", "Does the hand play?")
_STUB = Message("floor.ask.stub", "How many cards are left in the stub?")
_BURNS = Message("floor.ask.burns", "Are there enough with the burn cards?")
_ROUND = Message("floor.ask.round", "Which betting round is it?")
_STRUCTURE = Message("floor.ask.structure", "Which betting structure is it?")
_TWO_LEFT = Message("floor.ask.two-left", "Is it down to two players?")
_RISE = Message("floor.ask.rise", "How far has the bet gone up?")

# By decision table, and then by question.
HEADINGS = {
    "settlement": {
        "played": _PLAYS,
        "qualifies": Message("floor.ask.qualifies", "Does the dealer qualify?"),
        "beats": Message("floor.ask.beats", "Does the hand beat the dealer’s?"),
        "ties": Message("floor.ask.ties", "Is it a tie?"),
        "over": Message("floor.ask.over", "Is the win above a maximum payout?"),
    },
    "qualification": {
        "pair": Message("floor.ask.pair", "Does the dealer have a pair or better?"),
        "ace_king": Message("floor.ask.ace-king", "Does the dealer have an ace and a king?"),
    },
    "seventh-street": {
        "plenty": Message("floor.ask.plenty", "Does the stub have cards to spare?"),
        "enough": Message("floor.ask.enough", "Does the stub have a card for each player?"),
        "plenty_with_burns": _BURNS,
        "enough_with_burns": _BURNS,
        "last_card": _STUB,
        "three_cards": _STUB,
    },
    "exchange-terms": {
        "again": Message("floor.ask.exchanged", "Has the player already exchanged?"),
        "listed": Message("floor.ask.listed", "Is there a fee for that many cards?"),
        "enough": _STUB,
        "all_five": Message("floor.ask.changed", "How many cards are changed?"),
    },
    "exposed-down-card": {"more": Message("floor.ask.more", "Was anything else exposed?")},
    "jackpot-entry": {
        "bet": Message("floor.ask.jackpot-bet", "Was the jackpot bet made?"),
        "played": _PLAYS,
    },
    "side-bet-stands": {
        "exchanged": Message("floor.ask.lost-by-exchange", "Did an exchange lose the bet?"),
        "folded": Message("floor.ask.lost-by-fold", "Did a fold lose the bet?"),
        "beaten": Message("floor.ask.lost-to-dealer", "Did losing to the dealer lose the bet?"),
    },
    "low-qualifies": {
        "five": Message("floor.ask.ranks", "How many different ranks are there?"),
        "eight": Message("floor.ask.eight", "Are five of them eight or below?"),
    },
    "high-and-low": {
        "low": Message("floor.ask.low", "Does anyone have a low?"),
        "same": Message("floor.ask.both-ways", "Do the same hands win both ways?"),
    },
    "who-opens": {"first": _ROUND},
    "who-shows": {
        "played": Message("floor.ask.round-played", "Was a betting round played?"),
        "bet": Message("floor.ask.final-bet", "Did anyone bet in the final round?"),
        "ever_bet": Message("floor.ask.any-bet", "Did anyone bet during the hand?"),
        "called": Message("floor.ask.called", "Was a bet called?"),
    },
    "cap": {
        "limit": _STRUCTURE,
        "reached": Message("floor.ask.bets", "How many bets and raises have there been?"),
        "waived": Message("floor.ask.lifted", "Is the cap lifted?"),
        "last": _ROUND,
    },
    "heads-up": {"two_in_time": _TWO_LEFT, "two_at_start": _TWO_LEFT, "final": _TWO_LEFT},
    "short-all-in": {
        "fixed": _STRUCTURE,
        "spread": _STRUCTURE,
        "limit": _STRUCTURE,
        "whole": Message("floor.ask.whole", "Is the all-in a full bet or raise?"),
        "half": Message("floor.ask.half", "Is it half a bet or more?"),
        "opened": Message("floor.ask.opened", "Has anyone made a full bet?"),
    },
    "reopens": {
        "fixed": _STRUCTURE,
        "again": Message("floor.ask.acted", "Has the player already acted?"),
        "half": _RISE,
        "whole": _RISE,
    },
}


def heading(decision: Decision, fork: Fork) -> Message:
    """What a fork asks. One that has no heading of its own takes the title of its table."""
    table = next(t.tables[decision.id] for t in theories().values() if decision.id in t.tables)
    yes, _ = fork.branches[0]
    question = next(name for name, words in table.answers.items() if words[True] == yes)
    return fork.asks or HEADINGS.get(decision.id, {}).get(question, decision.title)
