"""What a Caribbean Stud dealer may see in a round. Each error has a twin that is sound."""

from dataclasses import replace
from random import Random

from stud.engine import caribbean
from stud.hands.high import HAND_SIZE
from stud.messages import Message
from stud.training.live_table import dealers_view, face_down, with_spot
from stud.training.question import Cited
from stud.training.steps.watching import Sight

LATE_BET, EARLY_LOOK = "irregular.late-bet", "irregular.early-look"
PLAYER_MISCOUNT, DEALER_MISCOUNT = "irregular.player-miscount", "irregular.dealer-miscount"
PLAYER_EXPOSED, DEALER_EXPOSED = "irregular.player-card-exposed", "irregular.dealer-card-exposed"
WRONG_STUB, SHARING = "irregular.shuffler-fault", "irregular.sharing-information"
WRONG_BACKBET = "irregular.wrong-backbet"
IN_THE_DEAL = (
    PLAYER_EXPOSED, DEALER_MISCOUNT, WRONG_STUB, PLAYER_MISCOUNT, EARLY_LOOK, DEALER_EXPOSED,
)  # fmt: skip


def a_bet_is_added(table: caribbean.Table, spot: int, late: bool) -> Sight:
    added = Message("sight.bet-added", "Spot {spot} adds a chip to the ante.", spot=spot + 1)
    closed = Message("sight.bets-closed", "You announce “No more bets”.")
    scene = replace(table, events=())
    if late:
        why = Message("why.bet-late", "Spot {spot} added the chip after the bets were closed.")
        return Sight(scene, [closed, added], Cited("live.close", why, spot=spot), LATE_BET)
    why = Message("why.bet-in-time", "Spot {spot} added the chip before the bets were closed.")
    return Sight(scene, [added, closed], Cited("live.close", why, spot=spot))


def the_deal_ends(table: caribbean.Table, spot: int, error: str | None, random: Random) -> Sight:
    """The table just after the deal, with one of the errors `IN_THE_DEAL` or with none."""
    scene, held = dealers_view(table), table.spots[spot]
    count = HAND_SIZE + random.choice((-1, 1))
    slip = count - HAND_SIZE
    hands, stub = len(table.anted_spots) + 1, table.stub
    counted = stub + {WRONG_STUB: slip, PLAYER_MISCOUNT: -slip, DEALER_MISCOUNT: -slip}.get(
        error or "", 0
    )
    last = Message("sight.last-card", "You deal the last card.")
    looks = Message("sight.looks", "Spot {spot} picks up the cards and looks.", spot=spot + 1)
    story = [looks, last] if error == EARLY_LOOK else [last, looks]
    # A hand's miscount would make the stub wrong too, and two rulings would then apply.
    if error == WRONG_STUB or (counted == stub and random.random() < 0.5):
        story.append(Message("sight.stub", "Cards counted in the stub: {number}.", number=counted))
    clause, facts = "live.deal", {}
    why = Message(
        "why.deal-sound",
        "Every hand has five cards, only the dealer’s upcard shows, and nobody looked early. The "
        "stub should hold 52 − {total} = {number}.",
    )
    if error == PLAYER_MISCOUNT:
        scene = with_spot(scene, spot, face_down(held, count))
        why = Message("why.player-miscount", "Spot {spot} should have five cards, but has {count}.")
    elif error == DEALER_MISCOUNT:
        scene = replace(scene, dealer=(table.dealer[0], *[None] * (count - 1)))
        why = Message("why.dealer-miscount", "The dealer should have five cards, but has {count}.")
        facts = {"four": count < HAND_SIZE}
    elif error == PLAYER_EXPOSED:
        cards = (*scene.spots[spot].cards[1:], held.cards[-1])
        scene = with_spot(scene, spot, replace(held, cards=cards, dealt=cards))
        why = Message("why.player-exposed", "One of spot {spot}’s cards was dealt face up.")
    elif error == DEALER_EXPOSED:
        scene = replace(scene, dealer=(*table.dealer[:2], *scene.dealer[2:]))
        why = Message("why.dealer-exposed", "Two of the dealer’s cards were dealt face up.")
        facts = {"in_the_deal": True}
    elif error == EARLY_LOOK:
        clause = "live.hidden-cards"
        why = Message("why.early-look", "Spot {spot} looked before the last card was dealt.")
    elif error == WRONG_STUB:
        why = Message("why.wrong-stub", "The stub should hold 52 − {total} = {number}.")
    sums = {"count": count, "total": hands * HAND_SIZE, "number": stub}
    return Sight(scene, story, Cited(clause, why, spot=spot, **sums), error, facts)


def a_player_talks(table: caribbean.Table, spot: int, shares: bool, random: Random) -> Sight:
    scene, clause = dealers_view(table), "live.hidden-cards"
    if shares:
        says = Message("sight.tells", "Spot {spot} tells a neighbour: “I have the {card}.”")
        why = Message("why.shared", "Spot {spot} has told another player one of the hidden cards.")
        card = random.choice(table.spots[spot].cards)
    else:
        says = Message("sight.chats", "Spot {spot} tells a neighbour: “The dealer has the {card}.”")
        why = Message("why.not-shared", "Spot {spot} named only the upcard, which everyone sees.")
        card = table.dealer[0] or table.spots[spot].cards[0]
    story = [says.given(spot=spot + 1, card=card)]
    return Sight(scene, story, Cited(clause, why, spot=spot), SHARING if shares else None)
