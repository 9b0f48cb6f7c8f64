Feature: Comparing hands

  @id:order-of-hands @hand.order
  Scenario Outline: The lowest hand of one kind beats the highest of the next lower kind
    Given hand 1 is <higher>
    And hand 2 is <lower>
    Then hand 1 wins

    Examples:
      | # | higher          | lower           |
      | 1 | A♠ K♠ Q♠ J♠ 10♠ | K♥ Q♥ J♥ 10♥ 9♥ |
      | 2 | 5♠ 4♠ 3♠ 2♠ A♠  | K♣ K♦ K♥ K♠ A♦  |
      | 3 | 2♣ 2♦ 2♥ 2♠ 3♣  | A♣ A♦ A♥ K♠ K♣  |
      | 4 | 2♣ 2♦ 2♥ 3♠ 3♣  | A♠ K♠ Q♠ J♠ 9♠  |
      | 5 | 7♣ 5♣ 4♣ 3♣ 2♣  | A♦ K♥ Q♠ J♦ 10♥ |
      | 6 | 5♣ 4♦ 3♥ 2♠ A♣  | A♦ A♥ A♠ K♣ Q♦  |
      | 7 | 2♣ 2♦ 2♥ 4♠ 3♣  | A♣ A♦ K♥ K♠ Q♣  |
      | 8 | 3♣ 3♦ 2♥ 2♠ 4♣  | A♣ A♦ K♥ Q♠ J♣  |
      | 9 | 2♣ 2♦ 5♥ 4♠ 3♣  | A♣ K♦ Q♥ J♠ 9♣  |

  @id:wheel-beats-a-pair @hand.ace-high-or-low @hand.order
  Scenario: The wheel is a straight, and beats a pair
    Given hand 1 is A♥ 2♦ 3♣ 4♠ 5♥
    And hand 2 is K♣ K♦ 9♥ 7♠ 2♣
    Then hand 1 wins

  @id:wheel-is-lowest @hand.ace-high-or-low @hand.kickers
  Scenario Outline: The wheel loses to a six-high straight
    Given hand 1 is <wheel>
    And hand 2 is <six high>
    Then hand 2 wins

    Examples:
      | # | wheel          | six high       |
      | 1 | A♥ 2♦ 3♣ 4♠ 5♥ | 2♣ 3♦ 4♥ 5♠ 6♣ |
      | 2 | A♥ 2♥ 3♥ 4♥ 5♥ | 2♣ 3♣ 4♣ 5♣ 6♣ |

  @id:last-kicker @hand.kickers
  Scenario Outline: Even the fifth card can decide
    Given hand 1 is <higher>
    And hand 2 is <lower>
    Then hand 1 wins

    Examples:
      | # | higher         | lower          |
      | 1 | A♥ J♥ 9♥ 6♥ 3♥ | A♠ J♠ 9♠ 6♠ 2♠ |
      | 2 | A♣ K♦ 9♥ 7♠ 4♣ | A♦ K♥ 9♠ 7♣ 3♦ |
      | 3 | 8♣ 8♦ A♥ Q♠ 5♣ | 8♥ 8♠ A♦ Q♣ 4♦ |
      | 4 | J♣ J♦ 4♥ 4♠ 9♣ | J♥ J♠ 4♣ 4♦ 8♥ |

  @id:second-pair-before-kicker @hand.kickers @hand.two-pair
  Scenario: The second pair counts before the kicker
    Given hand 1 is Q♣ Q♦ 7♥ 7♠ 2♣
    And hand 2 is Q♥ Q♠ 4♣ 4♦ A♥
    Then hand 1 wins

  @id:made-cards-first @hand.kickers
  Scenario Outline: The cards that make the hand count before the rest
    Given hand 1 is <lower>
    And hand 2 is <higher>
    Then hand 2 wins

    Examples:
      | # | lower           | higher             |
      | 1 | 8♣ 8♦ A♥ K♠ Q♣  | 9♣ 9♦ 4♥ 3♠ 2♣     |
      | 2 | K♣ K♦ Q♥ Q♠ J♣  | A♣ A♦ 2♥ 2♠ 3♣     |
      | 3 | 5♣ 5♦ 5♥ A♠ K♣  | 6♣ 6♦ 6♥ 3♠ 2♣     |
      | 4 | 3♣ 3♦ 3♥ A♠ A♣  | 4♣ 4♦ 4♥ 2♠ 2♣     |
      | 5 | 9♣ 9♦ 9♥ 9♠ A♣  | 10♣ 10♦ 10♥ 10♠ 2♣ |
      | 6 | K♦ Q♦ J♦ 10♦ 8♦ | A♣ 6♣ 4♣ 3♣ 2♣     |
      | 7 | K♣ Q♦ J♥ 10♠ 9♣ | A♦ K♥ Q♠ J♣ 10♦    |
      | 8 | K♣ Q♦ J♥ 10♠ 8♣ | A♦ 6♥ 4♠ 3♣ 2♦     |

  @id:suits-do-not-win @hand.suits-equal
  Scenario Outline: Hands with the same ranks tie, whatever their suits
    Given hand 1 is <first>
    And hand 2 is <second>
    Then the hands tie

    Examples:
      | # | first           | second          |
      | 1 | A♠ K♠ Q♠ J♠ 10♠ | A♣ K♣ Q♣ J♣ 10♣ |
      | 2 | K♠ 10♠ 8♠ 5♠ 3♠ | K♦ 10♦ 8♦ 5♦ 3♦ |
      | 3 | 9♠ 9♥ K♠ 6♥ 2♠  | 9♣ 9♦ K♣ 6♦ 2♣  |
      | 4 | A♠ Q♥ 8♠ 6♥ 4♠  | A♣ Q♦ 8♣ 6♦ 4♣  |

  @id:flush-against-same-ranks @hand.order
  Scenario: A flush beats the same ranks in mixed suits
    Given hand 1 is A♣ J♦ 9♣ 6♠ 3♣
    And hand 2 is A♥ J♥ 9♥ 6♥ 3♥
    Then hand 2 wins
