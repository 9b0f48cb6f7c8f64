"""The values that the options of a game can take."""

from typing import Literal

BetSize = Literal["small", "big"]
CappedStreets = Literal["all", "last"]
HeadsUpCap = Literal["stays", "lifted-before-cap", "lifted-from-start", "lifted-in-final"]
EqualBoards = Literal["position", "suit"]
Reopening = Literal["half-bet", "full-raise"]
ShortAnte = Literal["matched", "every-ante"]
ShortDeck = Literal["roberts", "players-plus-two", "common-card"]
OddChip = Literal["high-card", "high-card-in-best-five", "first-seat"]
OddChipLow = Literal["low-card", "high-card-in-best-five", "first-seat"]
ShowsFirst = Literal["last-bettor", "last-bettor-any-street", "last-to-act"]
Muck = Literal["never", "allowed", "unless-all-in"]
FloorRules = Literal["roberts", "tda", "wsop-live-2024", "wsop-tournament-2024"]

# Caribbean Stud
Venue = Literal["live", "online", "both"]
TableRulings = Literal["undecided", "practice", "france-2007"]
ExchangeTime = Literal["before-deciding", "with-the-backbet"]
SideBetCards = Literal["hand", "hand-and-upcard"]
LostIf = Literal["folded", "beaten", "exchanged"]
