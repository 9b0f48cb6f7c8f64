Feature: Comparing lows

  Background:
    Given the hands are read for low

  @id:lower-top-card @low.order
  Scenario Outline: The low with the lower top card wins, whatever is under it
    Given hand 1 is <lower>
    And hand 2 is <higher>
    Then hand 1 wins

    Examples:
      | # | lower           | higher         |
      | 1 | 7♣ 6♦ 5♥ 4♠ 2♣  | 8♦ 4♣ 3♥ 2♠ A♦ |
      | 2 | 5♣ 4♦ 3♥ 2♠ A♣  | 6♦ 4♣ 3♠ 2♥ A♦ |
      | 3 | Q♣ J♦ 10♥ 9♠ 7♣ | K♦ 4♣ 3♥ 2♠ A♦ |

  @id:lows-from-the-top @low.order
  Scenario Outline: Lows are compared from the top down, and the first difference decides
    Given hand 1 is <higher>
    And hand 2 is <lower>
    Then hand 2 wins

    Examples:
      | # | higher         | lower          |
      | 1 | 8♦ 7♣ 3♥ 2♠ A♦ | 8♣ 6♦ 5♥ 4♠ 3♣ |
      | 2 | 7♦ 6♣ 5♠ 2♥ A♦ | 7♣ 6♦ 4♥ 3♠ 2♣ |
      | 3 | 8♦ 6♣ 5♠ 4♥ A♦ | 8♣ 6♦ 5♥ 3♠ 2♣ |
      | 4 | 9♦ 7♣ 5♠ 4♥ 3♦ | 9♣ 7♦ 5♥ 4♠ 2♣ |

  @id:ace-beats-two @low.ace @low.order
  Scenario: An ace is lower than a two
    Given hand 1 is 7♣ 5♦ 4♥ 3♠ A♠
    And hand 2 is 7♦ 5♣ 4♠ 3♥ 2♣
    Then hand 1 wins

  @id:straight-wins-low @low.straights-and-flushes @low.order
  Scenario Outline: A straight or a flush wins if its cards are the lower
    Given hand 1 is <lower>
    And hand 2 is <higher>
    Then hand 1 wins

    Examples:
      | # | lower          | higher         |
      | 1 | 6♣ 5♦ 4♥ 3♠ 2♣ | 7♦ 4♣ 3♥ 2♠ A♦ |
      | 2 | 7♥ 5♥ 4♥ 3♥ 2♥ | 7♦ 6♣ 3♠ 2♠ A♦ |

  @id:equal-lows @hand.suits-equal
  Scenario Outline: Lows of the same five ranks tie, whatever the suits and the spare cards
    Given hand 1 is <first>
    And hand 2 is <second>
    Then the hands tie

    Examples:
      | # | first                | second                |
      | 1 | 7♣ 5♣ 4♣ 2♣ A♣       | 7♠ 5♦ 4♥ 2♠ A♦        |
      | 2 | 6♣ 5♦ 3♥ 2♠ A♣ 7♦ 8♥ | 6♦ 5♣ 3♠ 2♥ A♦ K♣ Q♠  |
      | 3 | 8♣ 6♦ 4♥ 3♠ 2♣ 2♦ 8♥ | 8♦ 6♣ 4♠ 3♥ 2♥ 9♣ 10♠ |

  @id:order-of-paired-lows @low.pairs
  Scenario Outline: Any five different ranks beat a pair, and a pair beats anything more
    Given hand 1 is <lower>
    And hand 2 is <higher>
    Then hand 1 wins

    Examples:
      | # | lower           | higher         |
      | 1 | K♣ Q♦ J♥ 10♠ 9♣ | A♣ A♦ 2♥ 3♠ 4♣ |
      | 2 | K♣ K♦ Q♥ J♠ 10♣ | A♣ A♦ 2♥ 2♠ 3♣ |
      | 3 | K♣ K♦ Q♥ Q♠ J♣  | A♣ A♦ A♥ 2♠ 3♣ |
      | 4 | K♣ K♦ K♥ Q♠ J♣  | A♣ A♦ A♥ 2♠ 2♣ |
      | 5 | K♣ K♦ K♥ Q♠ Q♣  | A♣ A♦ A♥ A♠ 2♣ |

  @id:lower-pair-wins @low.pairs
  Scenario Outline: Between paired lows the lower pair wins, and aces are the lowest pair
    Given hand 1 is <higher>
    And hand 2 is <lower>
    Then hand 2 wins

    Examples:
      | # | higher               | lower                |
      | 1 | 6♣ 6♦ 3♥ 2♠ A♣       | 5♣ 5♦ K♥ Q♠ J♣       |
      | 2 | 2♣ 2♦ 5♥ 4♠ 3♣       | A♥ A♠ K♥ Q♠ J♣       |
      | 3 | 7♣ 7♦ A♥ A♠ 2♣       | 6♣ 6♦ 5♥ 5♠ K♣       |
      | 4 | 7♣ 7♦ 3♥ 3♠ A♣       | 7♥ 7♠ 2♥ 2♠ K♣       |
      | 5 | 4♣ 4♦ 4♥ 5♠ 5♣ 5♦ 5♥ | 3♣ 3♦ 3♥ K♠ K♣ K♦ K♥ |

  @id:same-pair-in-a-low @low.pairs
  Scenario Outline: With the same pair, the other cards are compared from the top down
    Given hand 1 is <lower>
    And hand 2 is <higher>
    Then hand 1 wins

    Examples:
      | # | lower          | higher         |
      | 1 | 4♣ 4♦ 8♥ 7♠ 6♣ | 4♥ 4♠ 9♦ 2♣ A♥ |
      | 2 | 4♣ 4♦ 8♥ 7♠ A♣ | 4♥ 4♠ 8♦ 7♣ 2♥ |

  @id:low-boards @low.boards
  Scenario Outline: Upcards are compared as lows, from the top down
    Given hand 1 is <lower>
    And hand 2 is <higher>
    Then hand 1 wins

    Examples:
      | # | lower       | higher      |
      | 1 | A♠          | 2♣          |
      | 2 | 7♣ 6♦       | 8♥ A♠       |
      | 3 | 9♣ 5♦ 4♥    | 9♦ 6♠ A♣    |
      | 4 | 5♥ 4♥ 3♥ 2♥ | 6♣ 3♦ 2♠ A♣ |

  @id:paired-low-boards @low.boards
  Scenario Outline: A board with a pair is higher than any board without one
    Given hand 1 is <paired>
    And hand 2 is <unpaired>
    Then hand 2 wins

    Examples:
      | # | paired      | unpaired     |
      | 1 | A♣ A♦       | K♠ Q♥        |
      | 2 | 2♣ 2♦ A♥ 3♠ | K♠ Q♥ J♦ 10♣ |
