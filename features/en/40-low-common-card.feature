Feature: The common card in a game with lows

  Background:
    Given a game of razz at 4/8
    And a table of 8, with 100 each
    And seat 1 will be dealt K♠ K♥ A♣ 2♣ 3♦ 7♥
    And seat 2 will be dealt Q♠ Q♥ 3♣ 4♦ 5♥ 8♣
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ J♣ J♦
    And seat 4 will be dealt 9♠ 9♥ 10♣ Q♦ 6♥ 5♣
    And seat 5 will be dealt 10♠ 10♥ K♦ 9♦ 4♥ 6♣
    And seat 6 will be dealt J♠ J♥ Q♣ 8♦ 7♣ 2♥
    And seat 7 will be dealt 8♠ 8♥ 10♦ 7♦ 5♦ A♥
    And seat 8 will be dealt 7♠ 6♠ 9♣ 4♠ 3♠ 2♠

  @id:razz-common-card-opens @deal.common-card
  Scenario Outline: Where the common card counts in the boards, it can pair the lowest one
    Given the house option common-card-counts is <setting>
    When play is checked or called until sixth street is dealt
    And the round is checked or called to its end
    And the dealer turns up <card> as a common card
    Then it is seat <seat>'s turn

    Examples:
      | # | setting | card | seat |
      | 1 | true    | 2♦   | 2    |
      | 2 | true    | K♣   | 1    |
      | 3 | false   | 2♦   | 1    |

  @id:razz-common-card-plays @deal.common-card @pot.lowest-hand
  Scenario Outline: The common card plays in every low that it improves
    When play is checked or called until sixth street is dealt
    And the round is checked or called to its end
    And the dealer turns up <card> as a common card
    And the round is checked or called to its end
    And every hand is shown
    Then seat <seat> wins 24

    Examples:
      | # | card | seat |
      | 1 | 2♦   | 3    |
      | 2 | A♠   | 8    |
      | 3 | K♣   | 8    |

  @id:razz-common-card-odd-chip @deal.common-card @pot.odd-chip-low
  Scenario Outline: The common card is left out in finding which low gets the odd chip
    Given the house option odd-chip-low is <setting>
    And the rake is 5%, up to 1
    And seat 3 will be dealt <third>
    And seat 8 will be dealt <eighth>
    When play is checked or called until sixth street is dealt
    And the round is checked or called to its end
    And the dealer turns up <card> as a common card
    And the round is checked or called to its end
    And every hand is shown
    Then the seats win 0, 0, 11, 0, 0, 0, 0 and 12

    Examples:
      | # | setting                | third             | eighth            | card |
      | 1 | low-card               | 2♠ 3♥ 4♣ 6♦ J♣ J♦ | 7♠ 6♠ 9♣ 4♠ 3♠ 2♦ | A♦   |
      | 2 | high-card-in-best-five | A♦ 3♥ 4♣ 2♦ J♣ J♦ | 7♠ A♠ 9♣ 4♠ 3♠ 2♠ | 5♠   |

  @id:stud-8-common-card-opens @deal.common-card
  Scenario Outline: In eight-or-better, a common ace that counts in the boards is high
    Given a game of stud eight-or-better at 4/8
    And the house option common-card-counts is <setting>
    When play is checked or called until sixth street is dealt
    And the round is checked or called to its end
    And the dealer turns up A♠ as a common card
    Then it is seat <seat>'s turn

    Examples:
      | # | setting | seat |
      | 1 | true    | 7    |
      | 2 | false   | 3    |

  @id:stud-8-common-card-plays @deal.common-card
  Scenario Outline: The common card plays for high and for low
    Given a game of stud eight-or-better at 4/8
    When play is checked or called until sixth street is dealt
    And the round is checked or called to its end
    And the dealer turns up <card> as a common card
    And the round is checked or called to its end
    And every hand is shown
    Then seat 8 wins <high>
    And seat 3 wins <low>

    Examples:
      | # | card | high | low |
      | 1 | 5♠   | 12   | 12  |
      | 2 | K♣   | 24   | 0   |
