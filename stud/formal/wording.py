"""What the checks claim, and their bounds, in words. A theory's own claims stand in `spec/`."""

from stud.messages import Message

METHODS = {
    "proved": Message("method.proved", "Proved"),
    "exhausted": Message("method.exhausted", "Exhausted"),
    "sampled": Message("method.sampled", "Sampled"),
}

TABLE = Message(
    "claim.table", "In the table “{title}”, exactly one row fits each case, and no row is idle."
)
MACHINES = {
    "round": {
        "in-range": Message(
            "claim.round.in-range", "No amount in a betting round goes below zero."
        ),
        "someone-can-act": Message(
            "claim.round.can-act",
            "Someone has a legal action until the betting round ends, and nobody has one after.",
        ),
        "ends": Message("claim.round.ends", "Every betting round ends."),
    },
    "jackpot": {
        "in-range": Message("claim.jackpot.in-range", "The meter never goes below zero."),
        "someone-can-act": Message(
            "claim.jackpot.can-act", "Until every jackpot prize is paid, one of them is due next."
        ),
        "ends": Message("claim.jackpot.ends", "The paying of jackpot prizes always ends."),
    },
    "showdown": {
        "in-range": Message(
            "claim.showdown.in-range",
            "Showing or mucking breaks nothing that the other proofs assume.",
        ),
        "someone-can-act": Message(
            "claim.showdown.can-act",
            "Someone can show or muck until the showdown ends, and nobody can after.",
        ),
        "ends": Message("claim.showdown.ends", "Every showdown ends."),
    },
}
EXHAUSTED = {
    "ranking.hands": Message("claim.hands", "The engine and the model rank five-card hands alike."),
    "ranking.boards": Message(
        "claim.boards", "The engine and the model rank boards of one to four cards alike."
    ),
    "ranking.counts": Message(
        "claim.counts",
        "The engine and the model give the known counts of each kind of hand, "
        "and of the hands with which the dealer qualifies.",
    ),
    "ranking.lows": Message(
        "claim.lows",
        "The engine and the model rank lows alike, with and without the need for eight or better.",
    ),
    "ranking.low-boards": Message(
        "claim.low-boards", "The engine and the model rank low boards of one to four cards alike."
    ),
    "ranking.low-counts": Message(
        "claim.low-counts",
        "The engine and the model give the known counts of each low, of five cards and of seven.",
    ),
    "lockstep.split-pot": Message(
        "claim.split-pot", "The engine and the model divide a pot alike where low hands can win."
    ),
    "lockstep.spread-limit": Message(
        "claim.spread-limit",
        "The engine and the model agree at every point of a spread-limit round.",
    ),
    "lockstep.pot-limit": Message(
        "claim.pot-limit", "The engine and the model agree at every point of a pot-limit round."
    ),
    "lockstep.limit": Message(
        "claim.limit", "The engine and the model agree at every point of a fixed-limit round."
    ),
    "lockstep.no-limit": Message(
        "claim.no-limit", "The engine and the model agree at every point of a no-limit round."
    ),
    "lockstep.short-deck": Message(
        "claim.short-deck", "The engine and the model deal seventh street alike."
    ),
    "trace.statements": Message(
        "claim.statements",
        "Each statement of the texts reaches a rule that is applied in a scenario of its game.",
    ),
    "trace.clauses": Message("claim.clauses", "Each rule is applied in a scenario."),
    "trace.tags": Message(
        "claim.tags",
        "The engine passes each scenario, and applies the rules that it is tagged with.",
    ),
    "trace.rows": Message(
        "claim.rows", "The model passes each scenario, and each row of each table is used in one."
    ),
    "mutation": Message(
        "claim.mutation",
        "Each small change to the formulas breaks a scenario, or is listed as changing no ruling.",
    ),
}
WHOLE_HANDS = Message(
    "claim.whole-hands", "{game}: the engine and the model play whole hands alike."
)

FOR_SEATS = Message("bounds.seats", "For {least} to {most} seats.")
UP_TO_SUITS = Message(
    "bounds.suits",
    "All are tried, but those that differ only in the names of the suits count as one.",
)
BY_STRENGTH = Message(
    "bounds.strengths", "One hand of each strength is tried, and stands for all of that strength."
)
LOW_BOUNDS = Message(
    "bounds.lows",
    "Each choice of five ranks, in one suit and in several, and each choice of seven ranks.",
)
BY_RANKS = Message(
    "bounds.ranks", "One hand of each choice of ranks is tried, and stands for all of those ranks."
)
SPLIT_POT_BOUNDS = Message(
    "bounds.split-pot",
    "Three seats, a side pot, a rake and a drop. Each seat holds the best low, a worse one or "
    "none, with a stronger or a weaker high hand, under each rule for odd chips.",
)
LIMIT_BOUNDS = Message(
    "bounds.limit",
    "Stakes {small}/{big} and bring-in {bring_in}, on the first street, an open pair and the last "
    "street. Stacks for two seats: {two}. For three: {three}. They are doubled on the last street. "
    "The betting options take each of their values, one option at a time.",
)
SPREAD_LIMIT_BOUNDS = Message(
    "bounds.spread-limit",
    "A spread of {small} to {big}, on the first street and the last. Bring-ins: {bring_in}. "
    "Stacks for two seats: {two}. For three: {three}. "
    "Several caps are tried.",
)
POT_LIMIT_BOUNDS = Message(
    "bounds.pot-limit",
    "On the first street and the last, with the pot counted exactly and in units of {amount}. "
    "Bring-ins: {bring_in}. Stacks for two seats: {two}. For three: {three}.",
)
NO_LIMIT_BOUNDS = Message(
    "bounds.no-limit",
    "Bring-in {bring_in}, on the first street and the last. "
    "Stacks for two seats: {two}. For three: {three}.",
)
SHORT_DECK_BOUNDS = Message(
    "bounds.short-deck",
    "Each count of players and of cards that leaves the stub short or nearly so, "
    "under each rule for a short deck.",
)
SAMPLE_BOUNDS = Message(
    "bounds.whole-hands", "Random hands, up to a full table, with some options changed at random."
)
CARIBBEAN_BOUNDS = Message(
    "bounds.caribbean",
    "Random rounds, up to a full table, with rare hands dealt on purpose and some of the house’s "
    "terms changed at random.",
)
MUTATION_BOUNDS = Message(
    "bounds.mutation",
    "One change at a time: a reversed operator, a changed constant, or two swapped rows.",
)
