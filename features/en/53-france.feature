Feature: France’s pay table and bonus

  Background:
    Given the rule book is france-2007
    And a live Caribbean Stud table
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:france-pays @caribbean.pay-table @caribbean.win
  Scenario Outline: In France a straight, a flush and a full house pay more
    Given spot 1 will be dealt <player>
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is <net>

    Examples:
      | # | player         | net  |
      | 1 | 8♣ 7♦ 6♥ 5♠ 4♣ | +110 |
      | 2 | Q♦ J♦ 8♦ 5♦ 2♦ | +170 |
      | 3 | 7♣ 7♦ 7♥ J♠ J♣ | +210 |

  @id:france-ace-king @caribbean.pay-table
  Scenario: A winning ace-king, which France does not list, is paid like a pair
    Given spot 1 will be dealt A♠ K♥ Q♦ 5♣ 2♠
    And spot 2 will be dealt 4♣ 4♦ J♥ 8♠ 7♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the net result on spot 1 is +30
    And the net result on spot 2 is +30

  @id:france-bonus @side-bet.pays @side-bet.cards
  Scenario Outline: The bonus pays on a flush or better, on top of the ante and the BackBet
    Given spot 1 will be dealt <player>
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of bonus for spot 1 is <bonus>
    And the net result on spot 1 is <net>

    Examples:
      | # | player          | bonus   | net     |
      | 1 | Q♦ J♦ 8♦ 5♦ 2♦  | +200    | +370    |
      | 2 | 7♣ 7♦ 7♥ J♠ J♣  | +300    | +510    |
      | 3 | 8♣ 8♦ 8♥ 8♠ 5♣  | +2,000  | +2,410  |
      | 4 | 9♥ 8♥ 7♥ 6♥ 5♥  | +4,000  | +5,010  |
      | 5 | A♠ K♠ Q♠ J♠ 10♠ | +10,000 | +12,010 |
      | 6 | 8♣ 7♦ 6♥ 5♠ 4♣  | -2      | +108    |

  @id:france-bonus-own-cards @side-bet.cards
  Scenario: The dealer’s upcard does not complete a flush for the bonus
    Given spot 1 will be dealt Q♥ J♥ 8♥ 5♥ Q♠
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of bonus for spot 1 is -2
    And the net result on spot 1 is +28

  @id:france-bonus-no-hand @side-bet.pays @caribbean.no-qualification
  Scenario: The bonus is paid even when the dealer does not qualify
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    And the dealer will be dealt A♥ Q♣ 9♣ 6♠ 3♥
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of bonus for spot 1 is +200
    And the net result on spot 1 is +210

  @id:france-bonus-beaten @side-bet.lost @caribbean.loss
  Scenario: A flush that the dealer beats loses the bonus too
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    And the dealer will be dealt Q♠ J♠ 8♠ 5♠ 3♠
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of bonus for spot 1 is -2
    And the net result on spot 1 is -32

  @id:france-bonus-push @side-bet.pays @caribbean.push
  Scenario: A flush that ties with the dealer is not beaten, so its bonus is paid
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    And the dealer will be dealt Q♠ J♠ 8♠ 5♠ 2♠
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is +200

  @id:france-bonus-folded @side-bet.lost @live.folded-hand
  Scenario: A hand that folds loses the bonus with its ante
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the dealer deals the round
    And the player folds spot 1
    Then the net result on spot 1 is -12

  @id:france-bonus-stake @side-bet.stake
  Scenario Outline: The bonus costs a fifth of the table minimum, whatever the player’s own ante
    Given the house option min-ante is <minimum>
    When the player antes 20 on spot 1
    And the player antes 20 on spot 2
    And the player stakes <stake> on bonus for spot 1
    And the player stakes <wrong> on bonus for spot 2
    Then that is refused under rule side-bet.stake

    Examples:
      | # | minimum | stake | wrong |
      | 1 | 1       | 0.20  | 0.19  |
      | 2 | 5       | 1     | 4     |
      | 3 | 20      | 4     | 4.01  |

  @id:france-bonus-needs-an-ante @side-bet.stake
  Scenario: The bonus cannot be bet on a spot without an ante
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 2
    Then that is refused under rule side-bet.stake

  @id:france-no-hand-face-down @live.settle
  Scenario: When the dealer does not qualify, only a hand that wins the bonus is turned up
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    And spot 2 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    And the dealer will be dealt A♥ Q♥ 9♣ 6♠ 3♥
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the player antes 10 on spot 2
    And the player stakes 2 on bonus for spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the player on spot 2 sees spot 1 as Q♦ J♦ 8♦ 5♦ 2♦
    And the player on spot 1 sees spot 2 as ?? ?? ?? ?? ??
    And the net result on spot 1 is +210
    And the net result on spot 2 is +8

  @id:france-qualified-face-up @live.announce @live.settle
  Scenario: When the dealer qualifies, every hand in play is turned up
    Given spot 1 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And spot 2 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the dealer follows, in this order, live.turn, live.announce and live.settle
    And the player on spot 2 sees spot 1 as J♣ 10♦ 7♥ 4♠ 2♦
    And the player on spot 1 sees spot 2 as 8♠ 8♣ 4♥ 4♦ K♣

  @id:france-no-jackpot @jackpot.bet
  Scenario: A French table takes no jackpot bet
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    Then that is refused under rule jackpot.bet

  @id:france-no-purchase @caribbean.decision
  Scenario: Where the house offers no exchange, a player must play or fold the cards as dealt
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♠
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 2♠ for 2♦
    Then that is refused under rule caribbean.decision

  @id:france-purchase-loses-bonus @side-bet.lost @exchange.with-the-backbet
  Scenario: Where a card may be bought, buying one loses the bonus, even from a flush to a flush
    Given the house file has caribbean.exchange = { fees = [1], when = "with-the-backbet" }
    And spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    And the dealer deals the round
    And spot 1 exchanges 2♦ for 3♦
    Then the net result of bonus for spot 1 is -2
    And the net result on spot 1 is +158
