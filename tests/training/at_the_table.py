"""The answers at a Caribbean Stud table, worked out from the rules and what a question shows."""

from stud import rank_hand
from stud.common.money import CENT
from stud.engine.caribbean import MeterShare, Odds
from stud.hands.cards import known
from stud.hands.high import Category
from stud.training.steps import caribbean, exchange, jackpot, procedure, side_bets, tries, watching
from tests.training.replay import best_of

TASKS = ["bets", "close", "shuffle", "deal", "decisions", "turn", "announce", "settle", "verify"]


def does_qualify(cards):
    return rank_hand(cards).category != "high-card" or {13, 14} <= {card.rank for card in cards}


def is_beaten(scene, spot):
    dealer = known(scene.dealer)
    return bool(spot.backbet) and does_qualify(dealer) and rank_hand(spot.cards) < rank_hand(dealer)


def payment(step):
    scene, spot = step.scene, step.scene.spots[step.focus]
    own = rank_hand(spot.cards)
    if not does_qualify(known(scene.dealer)):
        return [{spot.ante * CENT}]
    if is_beaten(scene, spot):
        return [{caribbean.TAKE}]
    if own == rank_hand(known(scene.dealer)):
        return [{caribbean.PUSH}, {0}]
    odds = 2 * spot.ante * scene.rules.pays[own.category]
    return [{(spot.ante + min(odds, scene.rules.max_payout or odds)) * CENT}]


def winning_hand(scene, spot, terms):
    """The kind of hand with which a spot wins on a side bet, if it does."""
    if not (spot.placed(terms.id).stake and known(spot.dealt)):
        return None
    cases = {
        "folded": spot.outcome == "fold",
        "beaten": is_beaten(scene, spot),
        "exchanged": spot.cards != spot.dealt,
    }
    upcard = scene.dealer[:1] if terms.cards == "hand-and-upcard" else ()
    kind = best_of((*spot.dealt, *upcard)).category
    return kind if kind in terms.prizes and not any(map(cases.get, terms.lost_if)) else None


def won_on(scene, number, terms):
    kinds = {n: winning_hand(scene, spot, terms) for n, spot in enumerate(scene.spots)}
    prizes = {n: terms.prizes[kind] for n, kind in kinds.items() if kind}
    prize, meter = prizes.get(number, 0), scene.jackpot.meter
    if isinstance(prize, Odds):
        return prize.to_one * scene.spots[number].placed(terms.id).stake
    if not isinstance(prize, MeterShare):
        return prize
    shares = {n: each.percent for n, each in prizes.items() if isinstance(each, MeterShare)}
    for n in sorted(shares, key=lambda n: list(Category).index(kinds[n])):
        if shares[n] < 100:
            meter -= (share := meter * shares[n] // 100)
            if n == number:
                return share
    return meter // list(shares.values()).count(100)


def prize(step):
    won = won_on(step.scene, step.focus, step.scene.rules.jackpot_bet)
    return [{won * CENT}] if won else [{jackpot.NO_PRIZE}, {0}]


def named(step, sentence):
    (terms,) = (t for t in step.scene.rules.side_bets.values() if t.name == sentence.values["name"])
    return terms


def side_bet(step):
    won = won_on(step.scene, step.focus, named(step, step.prompt))
    return [{won * CENT}] if won else [{side_bets.LOST}, {0}]


def envious(step):
    (told,) = (line for line in step.story if getattr(line, "id", "") == "step.envy.bettors")
    spots, terms = step.scene.spots, named(step, told)
    others = {n - 1 for n in told.values["spots"] if spots[n - 1].outcome not in ("void", "dead")}
    listed = winning_hand(step.scene, spots[step.focus], terms) in terms.envy
    return [(listed and others - {step.focus}) or {side_bets.NOBODY}]


def envy_bonus(step):
    spot, bets = step.scene.spots[step.focus], step.scene.rules.side_bets.values()
    return [{sum(bet.envy.get(winning_hand(step.scene, spot, bet), 0) for bet in bets) * CENT}]


def fee(step):
    antes = step.scene.rules.exchange.fees[step.prompt.values["count"] - 1]
    return [{antes * step.scene.spots[step.focus].ante * CENT}]


def after_an_exchange(step):
    binds = step.scene.rules.exchange.when == "with-the-backbet" or step.prompt.values["count"] == 5
    return [{exchange.MUST_PLAY if binds else exchange.MAY_FOLD}]


def backbet(step):
    twice = 2 * step.scene.spots[step.focus].ante * CENT
    return [{tries.ALLOW if step.prompt.values["amount"] == twice else tries.STOP}]


def bets_to_put_right(step):
    rules, faulty = step.scene.rules, set()
    for number, spot in enumerate(step.scene.spots):
        limits = [(spot.ante, rules.min_ante, rules.max_ante)] if spot.ante else []
        for bet in spot.side_bets:
            limits.append((bet.stake, rules.side_bets[bet.id].least, rules.side_bets[bet.id].most))
        within = all((least or 0) <= bet <= (most or bet) for bet, least, most in limits)
        if not within or (spot.side_bets and not spot.ante):
            faulty.add(number)
    return [faulty or {procedure.IN_ORDER}]


def next_task(step):
    done = step.story[-1].id.split(".")[1]
    return [
        {option} for option in step.options if option.id == f"task.{TASKS[TASKS.index(done) + 1]}"
    ]


def after_a_fold(step):
    bets = (step.scene.rules.side_bets[bet.id] for bet in step.scene.spots[step.focus].side_bets)
    alive = any("folded" not in bet.lost_if for bet in bets)
    return [{procedure.KEEP_IT if alive else procedure.CLEAR_IT}]


def errors_in_sight(step):
    """The irregularities that the table and the story show."""
    scene, told = step.scene, {getattr(line, "id", ""): line for line in step.story}
    order, hands = list(told), [spot.cards for spot in scene.spots if spot.cards]

    def before(first, second):
        return {first, second} <= {*order} and order.index(first) < order.index(second)

    stub = told.get("sight.stub")
    found = {
        "late-bet": before("sight.bets-closed", "sight.bet-added"),
        "early-look": before("sight.looks", "sight.last-card"),
        "player-miscount": any(len(cards) != 5 for cards in hands),
        "dealer-miscount": len(scene.dealer) not in (0, 5),
        "player-card-exposed": any(map(known, hands)),
        "dealer-card-exposed": len(known(scene.dealer)) > 1,
        "shuffler-fault": stub and stub.values["number"] != 47 - 5 * len(hands),
        "sharing-information": any(
            told[id].values["card"] != scene.dealer[0]
            for id in ("sight.tells", "sight.chats")
            if id in told
        ),
    }
    return [f"irregular.{name}" for name, shows in found.items() if shows]


def first_ante(step):
    return [{min(n for n, spot in enumerate(step.scene.spots) if spot.ante)}]


def last_face_down(step):
    return [{max(n for n, spot in enumerate(step.scene.spots) if None in spot.cards)}]


ANSWERS = {
    "step.pay.prompt": payment,
    "step.prize.prompt": prize,
    "step.prize.no-envy": prize,
    "step.side-bet.prompt": side_bet,
    "step.envy.who": envious,
    "step.envy.amount": envy_bonus,
    "step.fee.prompt": fee,
    "step.after-exchange.prompt": after_an_exchange,
    "step.backbet.prompt": backbet,
    "step.bets.prompt": bets_to_put_right,
    "step.task.prompt": next_task,
    "step.fold.prompt": after_a_fold,
    "step.first-card.prompt": first_ante,
    "step.decides.prompt": first_ante,
    "step.settles.prompt": last_face_down,
    "step.watch.prompt": lambda step: [
        {watching.STOP_THE_PLAY if errors_in_sight(step) else watching.PLAY_ON}
    ],
}
