Feature: Reading a low

  Background:
    Given the hands are read for low

  @id:name-a-low @low.order
  Scenario Outline: A low is named for its highest card
    Given hand 1 is <cards>
    Then hand 1 ranks as <low>

    Examples:
      | # | cards           | low       |
      | 1 | 6♣ 5♦ 4♥ 3♠ A♣  | six low   |
      | 2 | 2♦ 7♠ 4♣ 5♥ 3♦  | seven low |
      | 3 | 8♥ 6♣ 4♦ 3♠ 2♥  | eight low |
      | 4 | 3♣ 2♦ 9♠ 5♥ 4♣  | nine low  |
      | 5 | 10♦ 8♣ 6♥ 4♠ 2♦ | ten low   |
      | 6 | J♠ 5♦ 4♣ 3♥ 2♠  | jack low  |
      | 7 | 7♥ 9♣ Q♦ 3♠ 2♣  | queen low |
      | 8 | K♣ Q♦ J♥ 10♠ 8♣ | king low  |

  @id:ace-is-lowest @low.ace
  Scenario Outline: In a low the ace is the lowest card
    Given hand 1 is <cards>
    Then hand 1 ranks as <low>

    Examples:
      | # | cards          | low       |
      | 1 | A♠ 7♦ 5♣ 3♥ 2♠ | seven low |
      | 2 | A♥ K♣ 9♦ 6♠ 4♥ | king low  |

  @id:low-ignores-straights @low.straights-and-flushes
  Scenario Outline: A straight or a flush does not spoil a low
    Given hand 1 is <cards>
    Then hand 1 ranks as <low>

    Examples:
      | # | cards          | low       |
      | 1 | 5♣ 4♦ 3♥ 2♠ A♣ | five low  |
      | 2 | 7♦ 6♣ 5♥ 4♠ 3♦ | seven low |
      | 3 | 8♥ 6♥ 4♥ 3♥ 2♥ | eight low |
      | 4 | 5♠ 4♠ 3♠ 2♠ A♠ | five low  |

  @id:lowest-five-of-seven @low.best-five
  Scenario Outline: The five lowest of seven cards make the low
    Given hand 1 is <cards>
    Then the cards that play in hand 1 are <five>
    And hand 1 ranks as <low>

    Examples:
      | # | cards                | five           | low       |
      | 1 | K♠ 7♦ 2♣ Q♥ 5♠ 4♦ A♥ | 7♦ 5♠ 4♦ 2♣ A♥ | seven low |
      | 2 | 8♣ 7♦ 6♥ 4♠ 3♣ 2♦ A♠ | 6♥ 4♠ 3♣ 2♦ A♠ | six low   |
      | 3 | K♦ Q♣ J♥ 9♠ 4♦ 3♣ 2♥ | J♥ 9♠ 4♦ 3♣ 2♥ | jack low  |

  @id:pair-is-left-out @low.best-five
  Scenario Outline: A pair does not spoil a low while there are five different ranks
    Given hand 1 is <cards>
    Then hand 1 ranks as <low>

    Examples:
      | # | cards                | low       |
      | 1 | 7♣ 7♦ 5♥ 4♠ 2♣ A♦ K♥ | seven low |
      | 2 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ 6♥ | six low   |
      | 3 | 3♣ 3♦ 3♥ 8♠ 6♣ 5♦ A♥ | eight low |
      | 4 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ K♥ | king low  |

  @id:low-must-pair @low.pairs
  Scenario Outline: With fewer than five different ranks, a pair or worse must play
    Given hand 1 is <cards>
    Then hand 1 ranks as <category>

    Examples:
      | # | cards                | category   |
      | 1 | A♣ A♦ 2♥ 2♠ 3♣ 3♦ 4♥ | pair       |
      | 2 | 6♣ 6♦ 6♥ 6♠ 4♣ 3♦ 2♥ | pair       |
      | 3 | 2♣ 2♦ 5♥ 5♠ 9♣ 9♦ 9♥ | two pair   |
      | 4 | 4♣ 4♦ 4♥ 7♠ 7♣ 7♦ K♥ | two pair   |
      | 5 | 3♣ 3♦ 3♥ 8♠ 8♣ 8♦ 8♥ | full house |

  @id:lowest-pair-plays @low.pairs
  Scenario Outline: A player who must play a pair plays the lowest one
    Given hand 1 is <seven>
    And hand 2 is <five>
    Then the hands tie

    Examples:
      | # | seven                | five           |
      | 1 | 3♣ 3♦ 6♣ 6♦ 9♣ 9♦ J♣ | 3♥ 3♠ 6♥ 9♠ J♥ |
      | 2 | K♣ K♦ 5♣ 5♦ A♣ A♦ 8♣ | A♥ A♠ 5♥ 8♠ K♥ |
      | 3 | 2♣ 2♦ 5♣ 5♦ K♣ K♦ K♥ | 2♥ 2♠ 5♥ 5♠ K♠ |
