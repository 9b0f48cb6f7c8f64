"""Tables to play at, for play money. Each request carries the whole sitting: nothing is stored."""
