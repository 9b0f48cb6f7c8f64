"""Every explanation of every question: true of its table, right in its sums, and complete."""

import ast
import re
from decimal import Decimal
from functools import cache
from pathlib import Path
from random import Random

import pytest

import stud
from stud import caribbean, poker
from stud.cases.features import shipped_features
from stud.cases.run import Run
from stud.cases.runner import perform
from stud.engine.events import Event
from stud.engine.poker import limits
from stud.hands.cards import known
from stud.i18n.events import EVENTS
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.i18n.refusals import REFUSALS
from stud.messages import Message
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.clauses import clauses
from stud.training import course
from stud.training.corrections import CORRECTS, LAST_RESORTS
from stud.training.misconceptions import MISCONCEPTIONS
from stud.training.players import LIVELY, chosen_action
from stud.training.question import AnswerKind, Cited
from stud.training.question_context import tables_of
from stud.training.reasons import amounts, wagers
from tests.conftest import plant
from tests.faults import altered
from tests.training.houses import HOUSES, courses, made
from tests.training.proofreading import NUMBER, false_sums, numbers_in, pointers, value

say = Language("en").say

_FIXED = r"(big|small|half a) bet|(?<!high )(?<!low )half of|fixed.limit"
_CAPPED = r"(?<!no )\bcap|complet"
NOT_AT = {
    kind: re.compile(words, re.I)
    for kind, words in {
        "no-limit": rf"{_FIXED}|{_CAPPED}|spread|pot.limit",
        "pot-limit": rf"{_FIXED}|{_CAPPED}|spread|no.limit",
        "spread-limit": rf"{_FIXED}|no.limit|pot.limit",
        "fixed-limit": r"no.limit|least bet|must add at least|spread|pot.limit",
        "no jackpot": r"jackpot|meter|prize",
    }.items()
}
_STRUCTURES = {"fixed-limit", "spread-limit", "pot-limit", "no-limit"}
LACKS = {
    "no-limit": _STRUCTURES - {"no-limit"} | {"cap", "limit-betting"},
    "pot-limit": _STRUCTURES - {"pot-limit"} | {"cap", "limit-betting"},
    "spread-limit": _STRUCTURES - {"spread-limit"},
    "fixed-limit": _STRUCTURES - {"fixed-limit"},
    "no jackpot": {"jackpot"},
}
# By concept: what is never said in a game that lacks it.
NOT_WITHOUT = {
    concept: re.compile(words, re.I)
    for concept, words in {
        "pot-by-high": r"kicker|high card,|the best hand and|best board:|a straight or a flush can",
        "low-hands": r"\b(a|the|no|best) low\b(?! (card|end))|for low|high hand",
        "high-low": r"halved|half\b(?! (a|of))|qualif(y|ies)\.|scoop",
        "bring-in-by-high": r"(has|letting) the low card|lowest upcard",
    }.items()
}
# Naming the mistake of capping a round is true where there is no cap.
TRUE_ANYWHERE = {"cap-everywhere"}


def reasons_of(step):
    return [*step.reasons, *(reason for aside in step.asides.values() for reason in aside)]


def kinds_of_table(step, book):
    if "rake" in step.prompt.id:
        return  # whose cap is of another kind
    if isinstance(step.scene, poker.Hand):
        yield step.scene.stakes.structure.id
    elif not book.caribbean.jackpot_bet.prizes:
        yield "no jackpot"


def out_of_place(step, book, rules):
    """The clauses and the sentences that do not belong at this step's table."""
    quoted = {step.clause, *step.parts.values(), *(r.clause for r in reasons_of(step))}
    quoted.update(clause for wrong in step.slips for clause in step.rules_for(wrong))
    yield from quoted - rules.keys()
    causes = {cause for causes in step.causes.values() for cause in causes}
    said = [step.prompt, *step.options, *map(step.told, reasons_of(step))]
    said += [cause.sentence for cause in causes if cause.name not in TRUE_ANYWHERE]
    if "ante.everyone" in rules:
        used = {concept for rule in rules.values() for concept in rule.clause.needs}
        for concept in NOT_WITHOUT.keys() - used:
            yield from (text for text in map(say, said) if NOT_WITHOUT[concept].search(text))
    for kind in kinds_of_table(step, book):
        yield from (id for id in quoted if LACKS[kind].intersection(clauses()[id].needs))
        yield from (text for text in map(say, said) if NOT_AT[kind].search(text))


def untrue_of_the_table(step, sentence):
    """Sums that are credited to a seat which did not wager them, and rises that did not happen."""
    wagered = [e.data for e in step.story if isinstance(e, Event) and "amount" in e.data]
    if step.focus is None or not wagered:
        return
    for seat, amount in re.findall(rf"[Ss]eat (\d)’s ({NUMBER})", sentence):
        if (int(seat) - 1, value(amount)) not in {
            (data["seat"], data["amount"] * step.chip) for data in wagered
        }:
            yield f"seat {seat} did not wager {amount}"
    for seat, now, then in re.findall(rf"seat (\d) last acted.* ({NUMBER}) − ({NUMBER})", sentence):
        bets = [each.bet * step.chip for each in step.scene.seats]
        if (value(now), value(then)) != (max(bets), bets[int(seat) - 1]):
            yield f"seat {seat} does not face {now} with {then} in"


def ends_in_the_answer(step):
    last, right = say(step.told(step.reasons[-1])), step.right[0]
    if sums := [
        pick for pick in right if isinstance(pick, Decimal) or step.kind is AnswerKind.COUNT
    ]:
        return sums[0] in numbers_in(last)
    if step.kind in (AnswerKind.SEAT, AnswerKind.SEATS) and not isinstance(
        next(iter(right)), Message
    ):
        # Each of two odd chips has a sentence of its own.
        ending = step.reasons[-len(right) :] if "odd-chip" in step.clause else step.reasons[-1:]
        named = numbers_in(" ".join(say(step.told(reason)) for reason in ending))
        return all(seat + 1 in named for seat in right)
    if step.kind is AnswerKind.CARDS:
        return all(card.symbol in last for card in right)
    (first, *others) = (option for option in step.options if option in right)
    if step.kind is AnswerKind.OPTIONS or first.id.startswith(("category.", "low.", "task.")):
        return all(say(option) in last for option in (first, *others))
    return bool(re.search(ENDINGS[first.id], last))


ENDINGS = {
    "floor.yes": r"and so qualifies\.$",
    "floor.no": r"does not qualify\.$|^There is no low",
    "step.no-low": r"no low half\.$",
    "step.allow": r"\ballow\b",
    "step.stop": r"\bstop\b",
    "step.wager.none": r"may not|may only|cannot go above|bring it in for exactly",
    "step.next.over": r"round is over\.$",
    "step.short.stub": r"stub alone",
    "step.short.burns": r"burn cards are used",
    "step.short.common": r"common card\.$",
    "step.pay.push": r"pushes",
    "step.pay.take": r"loses its ante and BackBet",
    "step.prize.none": r"no (jackpot )?prize|gave up",
    "step.side-bet.lost": r"is lost\.$|loses its side bet",
    "step.envy.nobody": r"nobody gets one",
    "step.exchange.must-play": r"must play\.$",
    "step.exchange.may-fold": r"may still play or fold\.$",
    "step.bets.in-order": r"^Every bet is in its place",
    "step.fold.clear": r"clears them\.$",
    "step.fold.keep": r"leaves them face down\.$",
    "step.watch.play-on": r"play goes on\.$",
    "step.watch.stop": r"stop the play",
    "step.mistake.none": r"every call is right",
    "step.mistake.call": r"should have been",
}


def hands_in_view(scene):
    """The known cards of each hand, by its holder's name."""
    if isinstance(scene, caribbean.Table):
        spots = {f"spot {at + 1}": known(spot.cards) for at, spot in enumerate(scene.spots)}
        return spots | {"the dealer": known(scene.dealer)}
    return {f"seat {seat + 1}": known(scene.cards_of(seat)) for seat in scene.live_seats}


def misplaced_causes(step):
    """Causes that do not say which of several hands was misread, or speak of a hand not there."""
    if not isinstance(step.scene, poker.Hand | caribbean.Table):
        return
    hands = {holder: cards for holder, cards in hands_in_view(step.scene).items() if cards}
    for name, sentence in {cause for causes in step.causes.values() for cause in causes}:
        text = say(sentence)
        named = [cards for holder, cards in hands.items() if f"{holder}’s" in text]
        if name in MISREADINGS and len(named) != 1:
            yield f"does not say whose hand: {text}"
        kinds = {stud.rank_hand(cards).category for cards in named or hands.values()}
        if name in MISREAD_FROM and not kinds & MISREAD_FROM[name]:
            yield f"is not true of the hand: {text}"
        for words, kind in (("full house", "full-house"), ("lower pair", "two-pair")):
            if words in text and kind not in kinds:
                yield f"speaks of a {kind} that is not there: {text}"


MISREAD_FROM = {
    "straight-overlooked": {"straight", "straight-flush"},
    "ace-never-low": {"straight", "straight-flush"},
    "flush-overlooked": {"flush", "straight-flush"},
    "full-house-overlooked": {"full-house"},
}
MISREADINGS = {
    *MISREAD_FROM,
    "gap-overlooked",
    "round-the-corner",
    "colour-for-suit",
    "draws-count",
}


def faults_in(step, book, rules, whole_story):
    yield from out_of_place(step, book, rules)
    yield from misplaced_causes(step)
    sentences = [say(step.told(reason)) for reason in reasons_of(step)]
    for sentence in sentences:
        yield from (f"{sentence} <{word}>" for word in pointers(sentence))
        yield from false_sums(sentence, step.chip)
        if whole_story:
            yield from untrue_of_the_table(step, sentence)
    if not ends_in_the_answer(step):
        yield f"does not end in the answer: {sentences}"
    chain = " ".join(sentences[: len(step.reasons)])
    if re.search(r"may (still )?(raise|complete)|does not stop", chain) and re.search(
        r"may not (raise|complete)|may only call", chain
    ):
        yield f"says both that a raise is allowed and that it is not: {chain}"


def faults_of(book, game, drills):
    rules = applicable_clauses(book.at_venue("live"), game)
    return [
        (drill, question.id, fault)
        for drill, questions in drills.items()
        for question in questions
        for step in question.steps
        if not step.prompt.id.startswith("step.ruling.")  # whose reasons are the floor guide's
        for fault in faults_in(step, book, rules, whole_story=drill != "deal")
    ]


@pytest.mark.parametrize(("house", "game"), courses("as-written", "mixed", "live"))
def test_every_explanation_fits_its_table_adds_up_and_ends_in_the_answer(house, game):
    book, drills = made(house, game)
    assert faults_of(book, game, drills)[:5] == []


def _cap_for_minimum_raise(clause):
    return "betting.cap" if clause == "betting.minimum-raise" else clause


def _big_bet_for_least_raise(message):
    return Message(message.id, message.english.replace("the least full raise", "the big bet"))


def _bet_added_twice(chain):
    for reason in chain:
        if isinstance(reason, Cited) and {"base", "full", "amount"} <= reason.data.keys():
            reason.data["amount"] += reason.data["full"]
    return chain


@pytest.mark.parametrize(
    ("fault", "found"),
    [
        (altered(wagers.sizing_clause, _cap_for_minimum_raise), "^betting.cap$"),
        (altered(amounts._full_wager, _big_bet_for_least_raise), "the big bet"),
        (altered(amounts.amount_of_a_wager, _bet_added_twice), r"\+"),
        (altered(amounts.amount_of_a_wager, lambda chain: chain[:1]), "does not end"),
        (altered(poker.Structure.measured, lambda data: data | {"seat": 0}), "did not wager"),
        (altered(limits._since_last_turn, lambda data: data | {"full": 1}), "less than"),
    ],
)
def test_a_planted_fault_is_found(monkeypatch, fault, found):
    book = HOUSES["mixed"]()
    monkeypatch.setattr(course, "QUESTIONS_PER_LEVEL", 20)
    lesson = next(lesson for lesson in course.lessons() if lesson.id == "betting")
    with plant(*fault):
        drills = {"betting": course.drill(book, "seven-card", lesson).questions}
    assert any(re.search(found, said) for *_, said in faults_of(book, "seven-card", drills))


def rulings_of_the_scenarios():
    """What the worked examples show."""
    for case in (case for feature in shipped_features(Language("en")) for case in feature.cases):
        run = Run(stud.load_rules())
        for step in case.steps:
            perform(run, step)
            yield from ((run.narrator, refusal) for refusal in [run.refusal] if refusal)
        yield from ((run.narrator, event) for event in run.events if event.kind in EVENTS)


def rulings_of_random_hands():
    """What a practice table shows, to a player who tries wagers of any size."""
    random = Random(0)
    for book in [HOUSES["as-written"](), HOUSES["mixed"]()] * 60:
        table = random.choice(tables_of(book, "seven-card"))
        hand = poker.start(book.seven_card, table, [random.randint(6, 70) for _ in range(4)])
        deck = random.sample(stud.DECK, len(stud.DECK))
        while hand.phase is not poker.Phase.OVER:
            if hand.phase is poker.Phase.DEALING:
                hand = poker.deal_from(hand, deck)
            else:
                tried = poker.Bet(hand.to_act, random.randint(1, 50))
                yield Narrator(), poker.refusal(hand, tried) or poker.apply(hand, tried).events[0]
                hand = poker.apply(hand, chosen_action(hand, random, LIVELY))
            yield from ((Narrator(), event) for event in hand.events)


def test_the_sums_of_the_worked_examples_and_the_practice_tables_hold():
    rulings = [*rulings_of_the_scenarios(), *rulings_of_random_hands()]
    said = {(narrator.message(what), narrator.chip) for narrator, what in rulings}
    assert [fault for message, chip in said for fault in false_sums(say(message), chip)] == []
    with_sums = {m.id for m in (*EVENTS.values(), *REFUSALS.values()) if "=" in m.english}
    # Those that are too rare for chance have positions in test_causes.py and test_teaching.py.
    rare = {"event.reopened", "event.reopened.full"}
    assert with_sums - {message.id for message, _ in said} <= rare


def test_a_jackpot_is_out_of_place_in_a_house_without_one():
    book, (question, *_) = HOUSES["mixed"](), made("as-written", "caribbean")[1]["jackpot"]
    assert isinstance(question.steps[0].scene, caribbean.Table)
    assert "jackpot.prizes" in out_of_place(
        question.steps[0], book, applicable_clauses(book, "caribbean")
    )


@cache
def reasons_in_the_source():
    return [
        node.args[1].value
        for path in (Path(stud.__file__).parent / "training").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "Message"
        and str(getattr(node.args[0], "value", "")).startswith("why.")
    ]


def test_no_event_refusal_or_reason_leans_on_another_sentence():
    messages = [*EVENTS.values(), *REFUSALS.values()]
    sentences = [form for m in messages for form in (m.english, m.plural) if form]
    assert len(reasons_in_the_source()) > 50
    assert [text for text in [*sentences, *reasons_in_the_source()] if pointers(text)] == []


@pytest.mark.parametrize(
    "sentence",
    ["That adds less than half a bet.", "Each raise is now that.", "It plays.", "Its hand: pair."],
)
def test_a_sentence_that_leans_is_noticed(sentence):
    assert pointers(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "So 60 + 40 = 80.",
        "The rest is 52 − 24 − 3 = 26.",
        "It wins $1,250 × 5 = $6,000.",
        "Since 3 is at least half of 8, the 3 counts.",
        "The rake is 5% of 130, rounded down to a whole chip: 7.",
    ],
)
def test_a_false_sum_is_noticed(sentence):
    assert list(false_sums(sentence, 1))


def test_each_cause_and_each_clause_that_corrects_one_exists():
    assert CORRECTS.keys() <= clauses().keys()
    assert {*LAST_RESORTS, *(n for names in CORRECTS.values() for n in names)} <= {*MISCONCEPTIONS}
