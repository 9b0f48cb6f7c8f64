Feature: Who acts first in eight-or-better

  Background:
    Given a game of stud eight-or-better at 4/8
    And a table of 3, with 100 each

  @id:stud-8-lowest-upcard @bring-in.lowest-card
  Scenario Outline: The lowest upcard brings it in, and here the ace is high
    When third street comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | upcards  | seat |
      | 1 | K♦ 9♥ 3♣ | 3    |
      | 2 | A♣ 2♠ 8♦ | 2    |
      | 3 | K♠ A♣ A♦ | 1    |

  @id:stud-8-lowest-suit @bring-in.suit-order
  Scenario: Between two twos, the lower suit brings it in
    When third street comes 2♥ A♣ 2♦
    Then seat 3 must bring it in

  @id:stud-8-highest-board @opening.best-board
  Scenario Outline: The highest board acts first, with the ace high, however low another is
    When third street comes K♦ 4♥ 3♣
    And the round is checked or called to its end
    And fourth street comes <upcards>
    Then it is seat <seat>'s turn

    Examples:
      | # | upcards  | seat |
      | 1 | Q♠ 5♦ 2♥ | 1    |
      | 2 | Q♠ A♦ 2♥ | 2    |
      | 3 | Q♠ A♦ 3♥ | 3    |

  @id:stud-8-high-board-all-in @opening.all-in
  Scenario: If the highest board is all-in, the next player to its left acts first
    Given the stacks are 3, 100 and 100
    When third street comes K♦ 4♥ 3♣
    And the round is checked or called to its end
    And fourth street comes K♠ 2♦ A♥
    Then it is seat 2's turn

  @id:stud-8-equal-boards-by-book @opening.equal-boards
  Scenario Outline: Of equal high boards, the one nearest the dealer’s left acts first, whatever the suits
    Given the rule book is <book>
    When third street comes 3♦ A♣ A♠
    And the round is checked or called to its end
    And fourth street comes 5♥ 7♦ 7♠
    Then it is seat 2's turn

    Examples:
      | # | book                 |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |

  @id:option-equal-boards-stud-8 @opening.equal-boards
  Scenario: A house may break a tie by suit, and then the ace is the highest card
    Given the house option equal-boards is suit
    When third street comes 3♦ A♣ A♠
    And the round is checked or called to its end
    And fourth street comes 5♥ 7♠ 7♦
    Then it is seat 3's turn

  @id:stud-8-open-pair @betting.fixed-limit
  Scenario Outline: In eight-or-better a pair on fourth street does not allow the big bet
    Given the rule book is <book>
    When third street comes K♦ 4♥ 3♣
    And the round is checked or called to its end
    And fourth street comes K♠ 5♦ 2♥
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

  @id:option-open-pair-big-bet-stud-8 @betting.open-pair
  Scenario: A house may allow the big bet on an open pair in eight-or-better
    Given the house option open-pair-big-bet is true
    When third street comes K♦ 4♥ 3♣
    And the round is checked or called to its end
    And fourth street comes K♠ 5♦ 2♥
    Then seat 1 may only fold, check, bet 4 or bet 8
