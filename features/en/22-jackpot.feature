Feature: The progressive jackpot

  Background:
    Given a Caribbean Stud table and a balance of 100
    And the jackpot meter shows 20,000
    And the meter restarts at 5,000

  @id:jackpot-bet-needs-an-ante @jackpot.bet
  Scenario: The jackpot bet needs an ante on its spot
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 2
    Then that is refused under rule jackpot.bet

  @id:one-jackpot-bet-a-hand @jackpot.bet
  Scenario: Each hand makes its own jackpot bet, once
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    Then the balance is 78
    When the player makes the jackpot bet on spot 1
    Then that is refused under rule jackpot.bet

  @id:option-side-bet @jackpot.bet
  Scenario: A house may set the price of the jackpot bet
    Given the house option side-bet is 5
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    Then the balance is 85

  @id:jackpot-prizes @jackpot.prizes
  Scenario Outline: Only a listed hand wins a prize
    Given spot 1 will be dealt <player>
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player presses Play
    Then the jackpot pays <prize> to spot 1
    And the net result on spot 1 is <net>
    And the meter now shows <meter>

    Examples:
      | # | player          | prize  | net     | meter  |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣  | 0      | +89     | 20,000 |
      | 2 | A♥ J♥ 9♥ 6♥ 3♥  | 50     | +159    | 20,000 |
      | 3 | 7♣ 7♦ 7♥ J♠ J♣  | 100    | +249    | 20,000 |
      | 4 | 9♣ 9♦ 9♥ 9♠ 5♣  | 500    | +909    | 20,000 |
      | 5 | 9♥ 8♥ 7♥ 6♥ 5♥  | 2,000  | +3,009  | 18,000 |
      | 6 | 5♥ 4♥ 3♥ 2♥ A♥  | 2,000  | +3,009  | 18,000 |
      | 7 | A♥ K♥ Q♥ J♥ 10♥ | 20,000 | +22,009 | 5,000  |

  @id:no-bet-no-prize @caribbean.pay-table
  Scenario: Without the jackpot bet there is no prize
    Given spot 1 will be dealt A♥ K♥ Q♥ J♥ 10♥
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 10 on spot 1
    And the player presses Deal
    And the player presses Play
    Then the jackpot pays 0 to spot 1
    And the meter now shows 20,000

  @id:jackpot-whatever-the-result @jackpot.any-result
  Scenario Outline: The prize is paid if the dealer fails to qualify, wins or ties
    Given spot 1 will be dealt A♥ J♥ 9♥ 6♥ 3♥
    And the dealer will be dealt <dealer>
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player presses Play
    Then the jackpot pays 50 to spot 1
    And the net result on spot 1 is <net>

    Examples:
      | # | dealer         | net |
      | 1 | A♠ Q♦ 9♣ 5♥ 3♠ | +59 |
      | 2 | 7♣ 7♦ 7♠ 2♣ 2♦ | +19 |
      | 3 | A♠ J♠ 9♠ 6♠ 3♠ | +49 |

  @id:option-folded-hand-collects @jackpot.folded
  Scenario Outline: Whether a folded hand collects its prize
    Given the house option folded-hand-collects is <setting>
    And spot 1 will be dealt A♥ J♥ 9♥ 6♥ 3♥
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player presses Fold
    Then the net result on spot 1 is <net>

    Examples:
      | # | setting | net |
      | 1 | true    | +39 |
      | 2 | false   | -11 |

  @id:option-jackpot @jackpot.prizes
  Scenario Outline: The house decides what prize a hand wins, if any
    Given the house option jackpot.flush is <setting>
    And spot 1 will be dealt A♥ J♥ 9♥ 6♥ 3♥
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player presses Play
    Then the jackpot pays <prize> to spot 1
    And the meter now shows <meter>

    Examples:
      | # | setting | prize | meter  |
      | 1 | 75      | 75    | 20,000 |
      | 2 | 1%      | 200   | 19,800 |
      | 3 | none    | 0     | 20,000 |

  @id:share-rounds-down @jackpot.meter
  Scenario: A share of the meter is rounded down to the cent
    Given the jackpot meter shows 12,345.67
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player presses Play
    Then the jackpot pays 1,234.56 to spot 1
    And the meter now shows 11,111.11

  @id:bets-feed-the-meter @jackpot.meter
  Scenario Outline: A jackpot bet feeds the meter before any prize is paid
    Given the meter gains 70% of each jackpot bet
    And spot 1 will be dealt <player>
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player presses Play
    Then the jackpot pays <prize> to spot 1
    And the meter now shows <meter>

    Examples:
      | # | player          | prize     | meter     |
      | 1 | 6♣ 6♦ J♥ 9♠ 7♣  | 0         | 20,000.70 |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 20,000.70 | 5,000     |

  @id:two-jackpot-winners @jackpot.two-winners @jackpot.meter
  Scenario Outline: Two hands win from the meter in one round
    Given spot 1 will be dealt <first>
    And spot 2 will be dealt <second>
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 5 on spot 1
    And the player antes 5 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the player presses Deal
    And the player plays spot 1
    And the player plays spot 2
    Then the jackpot pays <first prize> to spot 1
    And the jackpot pays <second prize> to spot 2
    And the meter now shows <meter>

    Examples:
      | # | first           | second          | first prize | second prize | meter  |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥  | Q♣ J♣ 10♣ 9♣ 8♣ | 2,000       | 1,800        | 16,200 |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 9♣ 8♣ 7♣ 6♣ 5♣  | 18,000      | 2,000        | 5,000  |
      | 3 | A♥ K♥ Q♥ J♥ 10♥ | A♣ K♣ Q♣ J♣ 10♣ | 10,000      | 10,000       | 5,000  |

  @id:three-jackpot-winners @jackpot.two-winners @jackpot.meter
  Scenario: Three hands each win a share of what the one before has left
    Given spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt Q♣ J♣ 10♣ 9♣ 8♣
    And spot 3 will be dealt 9♠ 8♠ 7♠ 6♠ 5♠
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 5 on spot 1
    And the player antes 5 on spot 2
    And the player antes 5 on spot 3
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the player makes the jackpot bet on spot 3
    And the player presses Deal
    And the player plays spot 1
    And the player plays spot 2
    And the player plays spot 3
    Then the jackpot pays 2,000 to spot 1
    And the jackpot pays 1,800 to spot 2
    And the jackpot pays 1,620 to spot 3
    And the meter now shows 14,580

  @id:odd-cent-stays @jackpot.two-winners @jackpot.meter
  Scenario: A cent that two winners cannot split stays on the meter
    Given the jackpot meter shows 20,000.01
    And spot 1 will be dealt A♥ K♥ Q♥ J♥ 10♥
    And spot 2 will be dealt A♣ K♣ Q♣ J♣ 10♣
    And the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    When the player antes 5 on spot 1
    And the player antes 5 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the player presses Deal
    And the player plays spot 1
    And the player plays spot 2
    Then the jackpot pays 10,000 to spot 1
    And the jackpot pays 10,000 to spot 2
    And the meter now shows 5,000.01
