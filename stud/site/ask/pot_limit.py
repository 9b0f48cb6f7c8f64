"""The least and the most that a player may wager in pot limit."""

from dataclasses import replace
from typing import cast

from stud.engine import poker
from stud.errors import InputError
from stud.messages import Message
from stud.play import positions, queries
from stud.site.ask.form import FIELDS, Form, FormAnswer
from stud.spec.usage import in_use

_NOT_PLAYED = Message("ask.no-pot-limit", "This house does not play that game at pot limit.")
_OWN_IS_HIGHER = Message("ask.own-bet-higher", "The player’s own bet cannot be above the highest.")
_POT_TOO_SMALL = Message("ask.pot-too-small", "The pot must include the bets of this round.")
_BET = Message("ask.bet-limits", "The least bet is {least}, and the most is {most}.")
_RAISE = Message("ask.raise-limits", "The least raise is to {least}, and the most is to {most}.")


def wager_limits(form: Form) -> FormAnswer:
    if "pot-limit" not in in_use(form.book, form.query.game):
        raise InputError(_NOT_PLAYED)
    hand, money = _position(form), form.narrator.amount
    structure = cast("queries.ChosenSizes", hand.stakes.structure)
    least, most = structure.least(hand), structure.limit(hand) or 0
    verdict = (_RAISE if hand.round.level else _BET).given(least=money(least), most=money(most))
    return FormAnswer([verdict], structure.limit_reasons(hand), None)


def _position(form: Form) -> poker.Hand:
    """A round with the first seat to act. The second stands for all the other players."""

    def chips(name: str, needed: bool = False) -> int:
        return form.chips(getattr(form.query, name), FIELDS[name], needed)

    pot, level, own = chips("in_all", needed=True), chips("to_match"), chips("own_bet")
    size, rules = chips("last_raise", needed=True), form.book.poker_rules(form.query.game)
    if own > level:
        raise InputError(_OWN_IS_HIGHER)
    if own + level > pot:
        raise InputError(_POT_TOO_SMALL)
    table = poker.Table(pot_limit=True, ante=1, pot_unit=chips("unit") or None)
    seats = [poker.Seat(0, paid=own, bet=own), poker.Seat(0, paid=pot - own, bet=level)]
    hand = positions.at_showdown(rules, seats, table)
    round = replace(hand.round, level=level, sizes=(size,))
    return replace(hand, phase=poker.Phase.BETTING, round=round, to_act=0)
