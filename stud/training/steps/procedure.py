"""Steps on the live table's procedure: what the dealer does next, and at which spot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from stud.common.money import CENT
from stud.engine import caribbean
from stud.messages import Message
from stud.training.live_table import dealers_view, with_spot
from stud.training.question import AnswerKind, Cited, QuestionStep, Tempting, answer
from stud.training.steps.tries import ALLOW, STOP

IN_ORDER = Message("step.bets.in-order", "Every bet is in order")
CLEAR_IT = Message("step.fold.clear", "Take the ante, count the cards and put them in the rack")
KEEP_IT = Message("step.fold.keep", "Take the ante, count the cards and leave them face down")
SHOW_IT = Message("step.fold.show", "Take the ante, and turn the cards face up")

# The dealer's tasks in order, by clause: each as a choice, and as something that has been done.
TASKS = {
    "live.bets": (
        Message("task.bets", "Check the bets"),
        Message("task.bets.done", "You have checked the bets."),
    ),
    "live.close": (
        Message("task.close", "Announce “No more bets”"),
        Message("task.close.done", "You have announced “No more bets”."),
    ),
    "live.shuffle": (
        Message("task.shuffle", "Shuffle, and offer the cut"),
        Message("task.shuffle.done", "You have shuffled, and a player has cut."),
    ),
    "live.deal": (
        Message("task.deal", "Give out the cards"),
        Message("task.deal.done", "You have dealt the last card."),
    ),
    "live.decisions": (
        Message("task.decisions", "Take the players’ decisions"),
        Message("task.decisions.done", "The last player has decided."),
    ),
    "live.turn": (
        Message("task.turn", "Turn up your down cards"),
        Message("task.turn.done", "You have turned up your down cards."),
    ),
    "live.announce": (
        Message("task.announce", "Announce your hand"),
        Message("task.announce.done", "You have announced your hand."),
    ),
    "live.settle": (
        Message("task.settle", "Settle the players’ hands"),
        Message("task.settle.done", "You have settled every ante and BackBet."),
    ),
    "live.verify": (
        Message("task.verify", "Have the floor verify the jackpot hand"),
        Message("task.verify.done", "The floor has verified the jackpot hand."),
    ),
}
_PAY_THE_PRIZE = Message("task.prize", "Pay the jackpot prize")
_CLEAR_THE_CARDS = Message("task.clear", "Put your own cards in the rack")


def what_comes_next(clause: str, scene: caribbean.Table, random: Random) -> QuestionStep:
    """Ask for the task of `clause`, once the task before it is done."""
    order = list(TASKS)
    at, (task, _) = order.index(clause), TASKS[clause]
    later = [TASKS[id][0] for id in order[at + 1 : -1]][:2]
    later += [_PAY_THE_PRIZE] if clause == "live.verify" else []
    later = [*later, _CLEAR_THE_CARDS][:2]
    then = Message("why.next-task", "The dealer’s next task is: {title}.")
    return QuestionStep(
        prompt=Message("step.task.prompt", "What do you do next?"),
        kind=AnswerKind.OPTION,
        scene=scene,
        story=[TASKS[order[at - 1]][1]],
        options=random.sample([task, *later], len(later) + 1),
        right=[answer(task)],
        tempting=[("task-skipped", answer(option)) for option in later],
        reasons=[Cited(clause, then, title=task)],
        clause=clause,
    )


def _faulty_bets(table: caribbean.Table, chip: int) -> Iterator[tuple[int, caribbean.Spot, Cited]]:
    """Each way to spoil one spot's bets: its number, how it then looks, and what is wrong."""
    rules = table.rules
    outside = Message("why.ante-outside", "Spot {spot}’s ante of {amount} is outside the limits.")
    alone = Message("why.side-bet-alone", "Spot {spot} has a side bet ({name}), but no ante.")
    stake = Message(
        "why.stake-outside", "Spot {spot} has {amount} on a side bet ({name}), which is too much."
    )
    for number in table.anted_spots:
        spot = table.spots[number]
        under, over = (rules.min_ante or 0) - chip, rules.max_ante and rules.max_ante + 5 * chip
        for ante in (each for each in (under, over) if each and each > 0):
            why = Cited("live.bets", outside, spot=number, amount=ante)
            yield number, replace(spot, ante=ante), why
        for bet in spot.side_bets[:1]:
            terms = rules.side_bets[bet.id]
            clause = "jackpot.bet" if bet.id == caribbean.JACKPOT else "side-bet.stake"
            yield number, replace(spot, ante=0), Cited(clause, alone, spot=number, name=terms.name)
            if terms.most:
                bets = (bet._replace(stake=terms.most + chip), *spot.side_bets[1:])
                why = Cited(clause, stake, spot=number, name=terms.name, amount=terms.most + chip)
                yield number, replace(spot, side_bets=bets), why


def _limits(rules: caribbean.Rules) -> Iterator[Message]:
    if rules.min_ante:
        least = Message("step.bets.least", "The smallest ante at this table is {amount}.")
        yield least.given(amount=rules.min_ante * CENT)
    if rules.max_ante:
        most = Message("step.bets.most", "The largest ante at this table is {amount}.")
        yield most.given(amount=rules.max_ante * CENT)
    for terms in rules.side_bets.values():
        if terms.most:
            stake = Message("step.bets.stake", "The most on a side bet ({name}) is {amount}.")
            yield stake.given(name=terms.name, amount=terms.most * CENT)


def check_the_bets(table: caribbean.Table, chip: int, random: Random) -> QuestionStep:
    """Ask for the spot whose bets are not allowed. About half of the tables have one."""
    faults = list(_faulty_bets(table, chip))
    sound = Message("why.bets-in-order", "Every bet is in its place and within the limits.")
    right, why = answer(IN_ORDER), Cited("live.bets", sound)
    if faults and random.random() < 0.6:
        number, spot, why = random.choice(faults)
        right, table = answer(number), with_spot(table, number, spot)
    return QuestionStep(
        prompt=Message("step.bets.prompt", "Check the bets. Must any spot put its bets right?"),
        kind=AnswerKind.SEAT,
        scene=replace(table, events=()),
        story=list(_limits(table.rules)),
        options=[IN_ORDER],
        right=[right],
        tempting=[("bet-unchecked", answer(IN_ORDER))],
        reasons=[why],
        clause=why.clause,
    )


def _which_spot(
    prompt: Message, scene: caribbean.Table, spots: Sequence[int], clause: str, why: Message
) -> QuestionStep:
    """Ask for the first of `spots`."""
    tempting: list[Tempting] = [("wrong-end", answer(spots[-1]))]
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.SEAT,
        scene=scene,
        right=[answer(spots[0])],
        tempting=tempting,
        reasons=[Cited(clause, why, spot=spots[0])],
        clause=clause,
    )


def who_is_dealt_first(table: caribbean.Table) -> QuestionStep:
    prompt = Message("step.first-card.prompt", "Which spot gets the first card?")
    why = Message(
        "why.first-card", "Clockwise from the dealer’s left, the first ante is on spot {spot}."
    )
    return _which_spot(prompt, replace(table, events=()), table.anted_spots, "live.deal", why)


def who_decides(table: caribbean.Table) -> QuestionStep:
    prompt = Message("step.decides.prompt", "Whose decision do you ask for first?")
    why = Message(
        "why.decides-first",
        "The hands decide in the order of their spots, so spot {spot} is first.",
    )
    waiting = [number for number in table.anted_spots if table.spots[number].counts]
    return _which_spot(prompt, dealers_view(table), waiting, "live.decisions", why)


def who_is_settled(scene: caribbean.Table, waiting: Sequence[int]) -> QuestionStep:
    prompt = Message("step.settles.prompt", "Which spot do you settle now?")
    why = Message(
        "why.settled-next",
        "Counter-clockwise from the dealer’s right, the first hand still to settle is on spot "
        "{spot}.",
    )
    return _which_spot(prompt, scene, waiting, "live.settle", why)


def take_the_fold(table: caribbean.Table, spot: int) -> QuestionStep:
    _, ruling, *_ = caribbean.apply(table, caribbean.Fold(spot)).events
    kept = ruling.kind == "folded-hand-kept"
    tempting: list[Tempting] = [("fold-shown", answer(SHOW_IT))]
    tempting.append(
        ("side-bet-cleared", answer(CLEAR_IT)) if kept else ("fold-left", answer(KEEP_IT))
    )
    return QuestionStep(
        prompt=Message("step.fold.prompt", "Spot {spot} folds. What do you do?", spot=spot + 1),
        kind=AnswerKind.OPTION,
        scene=dealers_view(table),
        focus=spot,
        options=[CLEAR_IT, KEEP_IT, SHOW_IT],
        right=[answer(KEEP_IT if kept else CLEAR_IT)],
        tempting=tempting,
        reasons=[ruling],
        clause=ruling.clause,
    )


def check_the_backbet(table: caribbean.Table, spot: int, error: int) -> QuestionStep:
    """Ask whether to allow a BackBet that is `error` antes too large, or too small if negative."""
    plays = caribbean.apply(table, caribbean.Play(spot)).events[0]
    put_out = plays.data["amount"] + error * table.spots[spot].ante
    right = [answer(STOP if error else ALLOW)]
    due = Message(
        "why.backbet-due",
        "Spot {spot}’s ante is {ante}, so the BackBet should be {ante} × {odds} = {amount}.",
    )
    verdict = Message("why.allow-backbet", "Spot {spot} has put out {tried}, so allow the BackBet.")
    if error:
        verdict = Message(
            "why.stop-backbet",
            "Spot {spot} has put out {tried} and not {amount}, so stop the BackBet.",
        )
    sums = {"ante": table.spots[spot].ante, "amount": plays.data["amount"], "tried": put_out}
    odds = table.rules.backbet_multiple
    prompt = Message(
        "step.backbet.prompt",
        "Spot {spot} puts out a BackBet of {amount}. What do you do?",
        spot=spot + 1,
        amount=put_out * CENT,
    )
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.OPTION,
        scene=dealers_view(table),
        focus=spot,
        options=[ALLOW, STOP],
        right=right,
        tempting=[("any-backbet", answer(ALLOW))],
        reasons=[
            Cited(plays.clause, says, spot=spot, odds=odds, **sums) for says in (due, verdict)
        ],
        clause=plays.clause,
    )
