"""Turning a rule book, a table and actions into scenario steps, and steps into a feature file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from stud.cases.gherkin import header_of, keyword
from stud.cases.model import Step
from stud.cases.phrasebook import phrasebook
from stud.cases.steps import TEMPLATES
from stud.common.money import CENT, Percent
from stud.engine import caribbean, poker
from stud.engine.poker import Stakes
from stud.i18n.language import Language
from stud.messages import Message
from stud.play.queries import bet_name, commits_to_play
from stud.spec.books import RuleBook


def step(name: str, /, **values: Any) -> Step:
    return Step(f"step.{name}", values)


def book_steps(book: RuleBook, game: str) -> list[Step]:
    """Steps that set up `book` for one game, so that a scenario needs no house file beside it."""
    base = book.base
    inherited = dict(_options(base.settings[game], game))
    changed = ((k, v) for k, v in _options(book.settings[game], game) if inherited.get(k) != v)
    return [step("book", book=base.id), *(_setting_step(*option) for option in changed)]


def _setting_step(key: str, value: object) -> Step:
    if key.startswith(("caribbean.exchange", "caribbean.side-bets")):
        return step("house-line", line=f"{key} = {_as_toml(value)}")
    return option_step(key, value)


def option_step(key: str, value: object) -> Step:
    text = f"{value:.2f}" if isinstance(value, Decimal) else str(value).lower().replace(" ", "")
    return step("option", option=key, value=text)


def _options(settings: Mapping[str, Any], under: str) -> Iterator[tuple[str, object]]:
    """Each key with its value. An exchange or a side bet cannot be given a key at a time."""
    for key, value in settings.items():
        if not isinstance(value, Mapping):
            yield f"{under}.{key}", value
        elif key == "exchange" or under.endswith(".side-bets"):
            yield f"{under}.{key}", {k: v for k, v in value.items() if k != "name"}
        else:
            yield from _options(value, f"{under}.{key}")


def _as_toml(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{key} = {_as_toml(v)}' for key, v in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    return f"{value:f}" if isinstance(value, Decimal) else json.dumps(value)


def game_step(game: str, structure: poker.Structure, small: Decimal, big: Decimal) -> Step:
    """The step that names a game and its structure, with the two bets if the table posts them."""
    if structure.fixed_sizes:
        return step("limit-game", game=game, small=small, big=big)
    bets = {"small": small, "big": big} if structure.has_cap else {}
    return step(f"{structure.id}-game", game=game, **bets)


def table_steps(
    game: str, table: poker.Table, stakes: Stakes, stacks: Sequence[int]
) -> Iterator[Step]:
    chip = table.chip
    yield game_step(game, stakes.structure, stakes.small_bet * chip, stakes.big_bet * chip)
    if chip != 1:
        yield step("chip", amount=chip)
    yield step("ante", amount=stakes.ante * chip)
    yield step("bring-in", amount=stakes.bring_in * chip)
    if table.rake.percent:
        cap = sum(stacks) if table.rake.cap is None else table.rake.cap
        yield step("rake", percent=Percent(Decimal(table.rake.percent)), amount=cap * chip)
        for players, most in table.rake.short_handed_caps:
            yield step("short-handed-cap", count=players, amount=most * chip)
    if table.rake.drop:
        yield step("drop", amount=table.rake.drop * chip, least=table.rake.drop_from * chip)
    if table.pot_unit:
        yield step("pot-unit", amount=table.pot_unit * chip)
    if table.tournament_final:
        yield step("tournament-final")
    yield step("stacks", amounts=[stack * chip for stack in stacks])


_PLAIN_STEPS: dict[type, str] = {
    poker.BringIn: "brings-it-in",
    poker.Check: "checks",
    poker.Call: "calls",
    poker.Fold: "folds",
    poker.Show: "shows",
    poker.Muck: "mucks",
    poker.NameOpener: "names-opener",
}


def action_step(hand: poker.Hand, action: poker.Action) -> Step | None:
    """The step for an action. None for a burn, a shuffle or a card dealt to a folded seat."""
    match action:
        case poker.Deal(seat, _) if seat in hand.still_dealt:
            return None
        case poker.Deal(seat, cards):
            return step("seat-dealt", seat=seat + 1, cards=cards)
        case poker.DealCommon(card):
            return step("common-card", cards=(card,))
        case poker.Show(seat, cards) if cards:
            return step("shows-cards", seat=seat + 1, cards=cards)
        case poker.Bet(seat, to):
            name = bet_name(hand) if hand.phase is poker.Phase.BETTING else "bet"
            return step(f"{name}s", seat=seat + 1, amount=to * hand.table.chip)
    plain = _PLAIN_STEPS.get(type(action))
    return step(plain, seat=getattr(action, "seat", 0) + 1) if plain else None


def round_steps(settled: caribbean.Table, meter: int) -> Iterator[Step]:
    """A Caribbean round from its bets to each net result. `meter` is as it stood before."""
    spots = [(number, spot) for number, spot in enumerate(settled.spots, 1) if spot.ante]
    staked, live = sum(spot.staked for _, spot in spots), settled.rules.live
    yield step("live-table") if live else step("caribbean", amount=staked * CENT)
    if meter:
        yield step("meter", amount=meter * CENT)
    yield from (step("spot-will-get", spot=n, cards=spot.dealt) for n, spot in spots)
    yield step("dealer-will-get", cards=settled.dealer)
    yield from (step("antes", spot=n, amount=spot.ante * CENT) for n, spot in spots)
    for n, spot in spots:
        for bet in spot.side_bets:
            if bet.id == caribbean.JACKPOT:
                yield step("jackpot-bet", spot=n)
            else:
                yield step("side-bet", amount=bet.stake * CENT, bet=bet.id, spot=n)
    yield step("deals-round") if live else step("presses", button="deal")
    for n, spot in spots:
        terms = settled.rules.exchange
        if terms and spot.discards:
            drawn = tuple(card for card in spot.cards if card not in spot.dealt)
            yield step("exchanges", spot=n, cards=spot.discards, drawn=drawn)
            if commits_to_play(terms, len(drawn)):
                continue
        yield step("plays-spot" if spot.backbet else "folds-spot", spot=n)
    yield from (step("nets", spot=n, net=spot.net * CENT) for n, spot in spots)


def keywords_of(steps: Sequence[Step]) -> Iterator[str]:
    previous = None
    for role in (TEMPLATES[step.template].role for step in steps):
        yield "and" if role == previous else role
        previous = role


def feature_text(title: Message, steps: Sequence[Step], language: Language) -> str:
    return feature_head(title, language) + scenario_text(title, steps, language)


def feature_head(title: Message, language: Language) -> str:
    name = " ".join(language.say(title).split())
    return f"{header_of(language)}\n{keyword('feature', language)}: {name}\n"


def scenario_text(title: Message, steps: Sequence[Step], language: Language) -> str:
    say, phrases = language.say, phrasebook(language)
    lines = [
        f"  {keyword('scenario', language)}: {' '.join(say(title).split())}",
        *(
            f"    {keyword(kind, language)} {phrases[step.template].write(step.values)}"
            for kind, step in zip(keywords_of(steps), steps, strict=True)
        ),
    ]
    return "".join(f"{line}\n" for line in lines)
