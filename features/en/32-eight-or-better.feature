Feature: Is there a low?

  Background:
    Given the hands are read for a low of eight or better

  @id:low-qualifies @low.order
  Scenario Outline: Five different ranks of eight or less make a low
    Given hand 1 is <cards>
    Then hand 1 ranks as <low>

    Examples:
      | # | cards                | low       |
      | 1 | 8♣ 7♦ 6♥ 5♠ 4♣ K♦ Q♥ | eight low |
      | 2 | A♠ K♦ 8♥ 7♣ 3♦ 2♥ J♠ | eight low |
      | 3 | 7♥ 5♥ 4♥ 2♥ A♥ K♣ 9♦ | seven low |
      | 4 | 5♣ 4♦ 3♥ 2♠ A♣ 8♦ 7♥ | five low  |

  @id:nine-is-no-low @low.qualifier
  Scenario Outline: Four low cards are not enough, however low they are
    Given hand 1 is <cards>
    Then hand 1 ranks as no low

    Examples:
      | # | cards                 |
      | 1 | 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥  |
      | 2 | 9♣ 8♦ 7♥ 6♠ 5♣ 10♦ J♥ |

  @id:paired-cards-count-once @low.qualifier
  Scenario Outline: Each rank counts only once toward a low
    Given hand 1 is <cards>
    Then hand 1 ranks as no low

    Examples:
      | # | cards                |
      | 1 | A♣ 2♦ 3♥ 4♠ 4♣ K♦ Q♥ |
      | 2 | A♣ A♦ 2♥ 2♠ 3♣ 3♦ 4♥ |

  @id:paired-hand-qualifies @low.best-five
  Scenario Outline: A hand with pairs still has a low if five different low ranks are left
    Given hand 1 is <cards>
    Then hand 1 ranks as <low>

    Examples:
      | # | cards                | low       |
      | 1 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ 8♥ | eight low |
      | 2 | 6♣ 6♦ 6♥ 5♠ 3♣ 2♦ A♥ | six low   |

  @id:best-qualifying-low @low.order
  Scenario Outline: Of two lows that qualify, the lower wins
    Given hand 1 is <lower>
    And hand 2 is <higher>
    Then hand 1 wins

    Examples:
      | # | lower                | higher               |
      | 1 | 8♣ 6♦ 5♥ 4♠ 3♣ K♦ K♥ | 8♦ 7♣ 3♥ 2♠ A♦ Q♣ J♠ |
      | 2 | 7♣ 6♦ 5♥ 4♠ 3♣ 3♦ 8♥ | 8♦ 4♣ 3♥ 2♠ A♦ Q♣ J♠ |

  @id:worst-low-beats-none @low.qualifier
  Scenario: The worst eight low beats a hand with no low
    Given hand 1 is 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥
    And hand 2 is 8♣ 7♦ 6♥ 5♠ 4♣ K♠ Q♣
    Then hand 2 wins

  @id:nobody-qualifies @low.qualifier
  Scenario: Between hands with no low, the lower one wins nothing
    Given hand 1 is 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥
    And hand 2 is K♠ Q♣ J♦ 10♥ 8♣ 7♦ 6♠
    Then no hand qualifies
