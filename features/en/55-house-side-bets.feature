Feature: A house’s own side bets

  Background:
    Given a live Caribbean Stud table
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:side-bet-fixed-stake @side-bet.stake
  Scenario: A side bet with a fixed stake takes no other sum
    Given the house file has caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 } }
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player stakes 2 on extra for spot 1
    And the player stakes 3 on extra for spot 2
    Then that is refused under rule side-bet.stake
    When the player stakes 1 on extra for spot 2
    Then that is refused under rule side-bet.stake

  @id:side-bet-not-offered @side-bet.stake
  Scenario: A side bet that the table does not offer is refused
    Given the house file has caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 } }
    When the player antes 10 on spot 1
    And the player stakes 2 on bonus for spot 1
    Then that is refused under rule side-bet.stake

  @id:side-bet-odds-and-sums @side-bet.pays
  Scenario: A win at odds gets the stake back, and a prize is paid in its place
    Given the house file has caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 }, prizes = { full-house = 100 } }
    And spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    And spot 2 will be dealt 7♣ 7♦ 7♥ J♠ J♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player stakes 2 on extra for spot 1
    And the player stakes 2 on extra for spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the net result of extra for spot 1 is +100
    And the net result of extra for spot 2 is +98

  @id:side-bet-unlisted-hand @side-bet.pays
  Scenario: A better hand does not win on a lower hand’s row
    Given the house file has caribbean.side-bets.extra = { stake = 2, pays = { three-of-a-kind = 10 } }
    And spot 1 will be dealt 7♣ 7♦ 7♥ J♠ J♣
    When the player antes 10 on spot 1
    And the player stakes 2 on extra for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of extra for spot 1 is -2

  @id:side-bet-meter-share @side-bet.pays @jackpot.contribution @live.verify
  Scenario: A side bet that can win from the meter also feeds it, and one at odds does not
    Given the house file has caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    And the house file has caribbean.side-bets.pairs = { stake = 2, pays = { pair = 1 } }
    And the house option meter-contribution is 40%
    And the jackpot meter shows 9,998
    And spot 1 will be dealt 8♣ 8♦ 8♥ 8♠ 5♣
    When the player antes 10 on spot 1
    And the player stakes 5 on extra for spot 1
    And the player stakes 2 on pairs for spot 1
    And the dealer deals the round
    Then the meter now shows 10,000
    When the player plays spot 1
    Then the net result of extra for spot 1 is +495
    And the net result of pairs for spot 1 is -2
    And the meter now shows 9,500

  @id:side-bet-lost-if-folded @side-bet.lost
  Scenario: Folding loses only the side bet that names it, for a folded hand is not beaten
    Given the house file has caribbean.side-bets.first = { stake = 1, lost-if = ["folded"], pays = { pair = 2 } }
    And the house file has caribbean.side-bets.second = { stake = 1, lost-if = ["beaten", "exchanged"], pays = { pair = 2 } }
    And spot 1 will be dealt 4♣ 4♦ J♥ 8♠ 7♣
    And the dealer will be dealt A♥ A♦ 9♣ 6♠ 3♥
    When the player antes 10 on spot 1
    And the player stakes 1 on first for spot 1
    And the player stakes 1 on second for spot 1
    And the dealer deals the round
    And the player folds spot 1
    Then the net result of first for spot 1 is -1
    And the net result of second for spot 1 is +2
    And the net result on spot 1 is -9

  @id:side-bet-lost-if-beaten @side-bet.lost
  Scenario: Losing to the dealer loses only the side bet that names it
    Given the house file has caribbean.side-bets.first = { stake = 1, lost-if = ["beaten"], pays = { pair = 2 } }
    And the house file has caribbean.side-bets.second = { stake = 1, lost-if = ["folded", "exchanged"], pays = { pair = 2 } }
    And spot 1 will be dealt 4♣ 4♦ J♥ 8♠ 7♣
    And the dealer will be dealt A♥ A♦ 9♣ 6♠ 3♥
    When the player antes 10 on spot 1
    And the player stakes 1 on first for spot 1
    And the player stakes 1 on second for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of first for spot 1 is -1
    And the net result of second for spot 1 is +2
    And the net result on spot 1 is -29

  @id:side-bet-lost-if-exchanged @side-bet.lost @exchange.side-bets
  Scenario: An exchange loses only the side bet that names it
    Given the house file has caribbean.exchange = { fees = [1], when = "before-deciding" }
    And the house file has caribbean.side-bets.first = { stake = 1, lost-if = ["exchanged"], pays = { pair = 2 } }
    And the house file has caribbean.side-bets.second = { stake = 1, lost-if = ["folded", "beaten"], pays = { pair = 2 } }
    And spot 1 will be dealt 4♣ 4♦ J♥ 8♠ 7♣
    When the player antes 10 on spot 1
    And the player stakes 1 on first for spot 1
    And the player stakes 1 on second for spot 1
    And the dealer deals the round
    And spot 1 exchanges 7♣ for 2♦
    And the player plays spot 1
    Then the net result of first for spot 1 is -1
    And the net result of second for spot 1 is +2
    And the net result on spot 1 is +21

  @id:side-bet-not-beaten @side-bet.pays @caribbean.no-qualification
  Scenario: A dealer who does not qualify beats nobody, even with the higher hand
    Given the house file has caribbean.side-bets.extra = { stake = 1, cards = "hand-and-upcard", lost-if = ["beaten"], pays = { straight = 10 } }
    And spot 1 will be dealt 8♣ 7♦ 6♥ 5♠ 2♠
    And the dealer will be dealt 9♣ A♥ Q♦ 6♠ 3♥
    When the player antes 10 on spot 1
    And the player stakes 1 on extra for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of extra for spot 1 is +10

  @id:side-bet-own-envy @side-bet.envy
  Scenario: An envy bonus is paid only to those who made the same side bet
    Given the house file has caribbean.side-bets.extra = { stake = 2, pays = { four-of-a-kind = 100 }, envy = { four-of-a-kind = 20 } }
    And spot 1 will be dealt 8♣ 8♦ 8♥ 8♠ 5♣
    And spot 2 will be dealt Q♠ Q♥ 7♦ 5♦ 2♠
    And spot 3 will be dealt J♣ J♦ 7♥ 4♠ 2♦
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player stakes 2 on extra for spot 1
    And the player stakes 2 on extra for spot 2
    And the player makes the jackpot bet on spot 3
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    And the player plays spot 3
    Then the net result on spot 1 is +610
    And the net result on spot 2 is +48
    And the net result on spot 3 is +29
