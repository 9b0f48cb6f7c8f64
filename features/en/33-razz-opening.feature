Feature: Who acts first in razz

  Background:
    Given a game of razz at 4/8
    And a table of 3, with 100 each

  @id:razz-highest-upcard @bring-in.highest-card
  Scenario Outline: The highest upcard brings it in
    When third street comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | upcards   | seat |
      | 1 | K♦ 9♥ 3♣  | 1    |
      | 2 | 2♠ 3♠ 4♣  | 3    |
      | 3 | J♠ Q♣ 10♠ | 2    |

  @id:razz-ace-does-not-bring-in @bring-in.highest-card
  Scenario Outline: The ace is low, so any other card brings it in before an ace
    When third street comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | upcards  | seat |
      | 1 | A♠ 5♦ K♣ | 3    |
      | 2 | A♠ 2♣ A♥ | 2    |

  @id:razz-highest-suit @bring-in.highest-suit
  Scenario Outline: Between equal high cards, the highest suit brings it in
    When third street comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | upcards  | seat |
      | 1 | K♥ K♠ 4♦ | 2    |
      | 2 | Q♥ 4♠ Q♦ | 1    |
      | 3 | 9♣ 2♠ 9♦ | 3    |
      | 4 | A♣ A♥ A♦ | 2    |

  @id:razz-only-the-high-card-opens @bring-in.highest-card @bring-in.forced
  Scenario: Nobody acts before the high card, and the high card cannot fold
    When third street comes 3♣ 9♥ K♦
    And seat 1 brings it in
    Then that is refused under rule bring-in.highest-card
    When seat 3 folds
    Then that is refused under rule bring-in.forced
    And seat 3 may only bring it in for 2 or complete to 4

  @id:razz-high-card-all-in @bring-in.all-in
  Scenario: A high card with no chips after the ante passes the opening to the left
    Given the stacks are 100, 1 and 100
    When third street comes Q♦ K♠ 3♣
    Then seat 3 may only fold, bring it in for 2 or complete to 4

  @id:razz-lowest-board @opening.lowest-board
  Scenario Outline: The lowest board acts first
    When third street comes 7♦ 4♥ K♣
    And the round is checked or called to its end
    And fourth street comes <upcards>
    Then it is seat <seat>'s turn

    Examples:
      | # | upcards  | seat |
      | 1 | 6♠ 8♦ A♥ | 1    |
      | 2 | 2♠ 6♦ A♥ | 2    |
      | 3 | 5♠ 7♥ A♥ | 2    |
      | 4 | A♠ 7♥ 2♥ | 1    |

  @id:razz-paired-board @opening.lowest-board
  Scenario Outline: Any board without a pair acts before a paired one
    When third street comes 2♦ A♥ K♣
    And the round is checked or called to its end
    And fourth street comes <upcards>
    Then it is seat <seat>'s turn

    Examples:
      | # | upcards  | seat |
      | 1 | J♠ A♦ Q♥ | 1    |
      | 2 | 2♠ A♦ Q♥ | 3    |

  @id:razz-all-boards-paired @opening.lowest-board
  Scenario: If every board is paired the lowest pair acts first, and that is aces
    When third street comes 2♦ A♥ K♣
    And the round is checked or called to its end
    And fourth street comes 2♠ A♦ K♥
    Then it is seat 2's turn

  @id:razz-pair-before-two-pair @opening.lowest-board
  Scenario: One pair is a lower board than two pair or three of a kind
    Given seat 1 will be dealt 5♣ 6♣ A♣ A♦ A♥ 4♠
    And seat 2 will be dealt 7♣ 8♣ 2♣ 2♦ 3♥ 3♠
    And seat 3 will be dealt 4♦ 5♦ K♣ K♦ Q♥ J♠
    When play is checked or called until sixth street is dealt
    Then it is seat 3's turn

  @id:razz-lead-changes @opening.lowest-board
  Scenario Outline: Only the upcards decide which board is lowest, street by street
    Given seat 1 will be dealt K♠ K♥ 3♦ 5♠ Q♣ 4♥ 2♦
    And seat 2 will be dealt A♦ 2♣ 6♥ 7♥ 8♣ 6♠ 3♥
    And seat 3 will be dealt J♣ J♠ 9♣ 2♥ 10♠ A♣ J♦
    When play is checked or called until <street> is dealt
    Then it is seat <seat>'s turn

    Examples:
      | # | street         | seat |
      | 1 | fourth street  | 1    |
      | 2 | fifth street   | 2    |
      | 3 | sixth street   | 3    |
      | 4 | seventh street | 3    |

  @id:razz-wrong-player-opens @opening.lowest-board
  Scenario: Nobody acts before the lowest board
    When third street comes 7♦ 4♥ K♣
    And the round is checked or called to its end
    And fourth street comes 2♠ 9♦ K♥
    And seat 3 bets 4
    Then that is refused under rule opening.lowest-board

  @id:razz-folded-board @opening.lowest-board
  Scenario: A low board that has folded does not count
    When third street comes A♦ 9♥ K♣
    And seat 3 brings it in
    And seat 1 folds
    And seat 2 calls
    And fourth street comes 9♦ Q♥
    Then it is seat 3's turn

  @id:razz-lowest-board-all-in @opening.all-in
  Scenario: If the lowest board is all-in, the next player to its left acts first
    Given the stacks are 100, 3 and 100
    When third street comes 7♦ 4♥ K♣
    And the round is checked or called to its end
    And fourth street comes 5♠ 2♦ Q♥
    Then it is seat 3's turn

  @id:razz-equal-boards-by-book @opening.equal-low-boards
  Scenario Outline: Of equal low boards, the one nearest the dealer’s left acts first
    Given the rule book is <book>
    When third street comes K♦ 7♦ 7♣
    And the round is checked or called to its end
    And fourth street comes Q♥ 4♦ 4♣
    Then it is seat 2's turn

    Examples:
      | # | book                 |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |

  @id:option-equal-boards-razz @opening.equal-low-boards
  Scenario Outline: A house may break a tie between low boards by the suit of the highest card
    Given the house option equal-boards is <setting>
    When third street comes <third>
    And the round is checked or called to its end
    And fourth street comes <fourth>
    Then it is seat <seat>'s turn

    Examples:
      | # | setting  | third    | fourth   | seat |
      | 1 | position | 7♠ 7♣ K♦ | 4♣ 4♠ Q♥ | 1    |
      | 2 | suit     | 7♠ 7♣ K♦ | 4♣ 4♠ Q♥ | 2    |
      | 3 | suit     | 7♦ 7♥ K♦ | 4♠ 4♣ Q♥ | 1    |
      | 4 | suit     | A♣ A♠ K♦ | 6♠ 6♥ Q♥ | 2    |
      | 5 | suit     | 5♣ 5♦ K♦ | 5♠ 5♥ K♥ | 2    |
      | 6 | suit     | 7♥ 7♠ 7♦ | 4♣ 4♦ 4♠ | 3    |

  @id:razz-open-pair @betting.fixed-limit
  Scenario Outline: In razz a pair on fourth street does not allow the big bet
    Given the rule book is <book>
    When third street comes 7♦ 4♥ K♣
    And the round is checked or called to its end
    And fourth street comes 2♠ 4♦ Q♥
    Then seat 1 may only fold, check or bet 4
    When seat 1 bets 4
    Then seat 2 may only fold, call 4 or raise to 8

    Examples:
      | # | book                 |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |
