# language: es
# Generated from features/en/22-jackpot.feature and the catalogs. Do not edit.
Característica: The progressive jackpot

  Antecedentes:
    Dado a Caribbean Stud table and a balance of 100
    Y the jackpot meter shows 20.000
    Y the meter restarts at 5.000

  @id:jackpot-bet-needs-an-ante @jackpot.bet
  Ejemplo: The jackpot bet needs an ante on its spot
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 2
    Entonces that is refused under rule jackpot.bet

  @id:one-jackpot-bet-a-hand @jackpot.bet
  Ejemplo: Each hand makes its own jackpot bet, once
    Cuando the player antes 10 on spot 1
    Y the player antes 10 on spot 2
    Y the player makes the jackpot bet on spot 1
    Y the player makes the jackpot bet on spot 2
    Entonces the balance is 78
    Cuando the player makes the jackpot bet on spot 1
    Entonces that is refused under rule jackpot.bet

  @id:option-side-bet @jackpot.bet
  Ejemplo: A house may set the price of the jackpot bet
    Dado the house option side-bet is 5
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Entonces the balance is 85

  @id:jackpot-prizes @jackpot.prizes
  Esquema del escenario: Only a listed hand wins a prize
    Dado spot 1 will be dealt <player>
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the jackpot pays <prize> to spot 1
    Y the net result on spot 1 is <net>
    Y the meter now shows <meter>

    Ejemplos:
      | # | player          | prize  | net     | meter  |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣  | 0      | +89     | 20.000 |
      | 2 | A♥ J♥ 9♥ 6♥ 3♥  | 50     | +159    | 20.000 |
      | 3 | 7♣ 7♦ 7♥ J♠ J♣  | 100    | +249    | 20.000 |
      | 4 | 9♣ 9♦ 9♥ 9♠ 5♣  | 500    | +909    | 20.000 |
      | 5 | 9♥ 8♥ 7♥ 6♥ 5♥  | 2.000  | +3.009  | 18.000 |
      | 6 | 5♥ 4♥ 3♥ 2♥ A♥  | 2.000  | +3.009  | 18.000 |
      | 7 | A♥ K♥ Q♥ J♥ 10♥ | 20.000 | +22.009 | 5.000  |

  @id:no-bet-no-prize @caribbean.pay-table
  Ejemplo: Without the jackpot bet there is no prize
    Dado spot 1 will be dealt A♥ K♥ Q♥ J♥ 10♥
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the jackpot pays 0 to spot 1
    Y the meter now shows 20.000

  @id:jackpot-whatever-the-result @jackpot.any-result
  Esquema del escenario: The prize is paid if the dealer fails to qualify, wins or ties
    Dado spot 1 will be dealt A♥ J♥ 9♥ 6♥ 3♥
    Y the dealer will be dealt <dealer>
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the jackpot pays 50 to spot 1
    Y the net result on spot 1 is <net>

    Ejemplos:
      | # | dealer         | net |
      | 1 | A♠ Q♦ 9♣ 5♥ 3♠ | +59 |
      | 2 | 7♣ 7♦ 7♠ 2♣ 2♦ | +19 |
      | 3 | A♠ J♠ 9♠ 6♠ 3♠ | +49 |

  @id:option-folded-hand-collects @jackpot.folded
  Esquema del escenario: Whether a folded hand collects its prize
    Dado the house option folded-hand-collects is <setting>
    Y spot 1 will be dealt A♥ J♥ 9♥ 6♥ 3♥
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player presses Retirarse
    Entonces the net result on spot 1 is <net>

    Ejemplos:
      | # | setting | net |
      | 1 | true    | +39 |
      | 2 | false   | -11 |

  @id:option-jackpot @jackpot.prizes
  Esquema del escenario: The house decides what prize a hand wins, if any
    Dado the house option jackpot.flush is <setting>
    Y spot 1 will be dealt A♥ J♥ 9♥ 6♥ 3♥
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the jackpot pays <prize> to spot 1
    Y the meter now shows <meter>

    Ejemplos:
      | # | setting | prize | meter  |
      | 1 | 75      | 75    | 20.000 |
      | 2 | 1%      | 200   | 19.800 |
      | 3 | none    | 0     | 20.000 |

  @id:share-rounds-down @jackpot.meter
  Ejemplo: A share of the meter is rounded down to the cent
    Dado the jackpot meter shows 12.345,67
    Y spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the jackpot pays 1.234,56 to spot 1
    Y the meter now shows 11.111,11

  @id:bets-feed-the-meter @jackpot.meter
  Esquema del escenario: A jackpot bet feeds the meter before any prize is paid
    Dado the meter gains 70 % of each jackpot bet
    Y spot 1 will be dealt <player>
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the jackpot pays <prize> to spot 1
    Y the meter now shows <meter>

    Ejemplos:
      | # | player          | prize     | meter     |
      | 1 | 6♣ 6♦ J♥ 9♠ 7♣  | 0         | 20.000,70 |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 20.000,70 | 5.000     |

  @id:two-jackpot-winners @jackpot.two-winners @jackpot.meter
  Esquema del escenario: Two hands win from the meter in one round
    Dado spot 1 will be dealt <first>
    Y spot 2 will be dealt <second>
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 5 on spot 1
    Y the player antes 5 on spot 2
    Y the player makes the jackpot bet on spot 1
    Y the player makes the jackpot bet on spot 2
    Y the player presses Repartir
    Y the player plays spot 1
    Y the player plays spot 2
    Entonces the jackpot pays <first prize> to spot 1
    Y the jackpot pays <second prize> to spot 2
    Y the meter now shows <meter>

    Ejemplos:
      | # | first           | second          | first prize | second prize | meter  |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥  | Q♣ J♣ 10♣ 9♣ 8♣ | 2.000       | 1.800        | 16.200 |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 9♣ 8♣ 7♣ 6♣ 5♣  | 18.000      | 2.000        | 5.000  |
      | 3 | A♥ K♥ Q♥ J♥ 10♥ | A♣ K♣ Q♣ J♣ 10♣ | 10.000      | 10.000       | 5.000  |

  @id:three-jackpot-winners @jackpot.two-winners @jackpot.meter
  Ejemplo: Three hands each win a share of what the one before has left
    Dado spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    Y spot 2 will be dealt Q♣ J♣ 10♣ 9♣ 8♣
    Y spot 3 will be dealt 9♠ 8♠ 7♠ 6♠ 5♠
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 5 on spot 1
    Y the player antes 5 on spot 2
    Y the player antes 5 on spot 3
    Y the player makes the jackpot bet on spot 1
    Y the player makes the jackpot bet on spot 2
    Y the player makes the jackpot bet on spot 3
    Y the player presses Repartir
    Y the player plays spot 1
    Y the player plays spot 2
    Y the player plays spot 3
    Entonces the jackpot pays 2.000 to spot 1
    Y the jackpot pays 1.800 to spot 2
    Y the jackpot pays 1.620 to spot 3
    Y the meter now shows 14.580

  @id:odd-cent-stays @jackpot.two-winners @jackpot.meter
  Ejemplo: A cent that two winners cannot split stays on the meter
    Dado the jackpot meter shows 20.000,01
    Y spot 1 will be dealt A♥ K♥ Q♥ J♥ 10♥
    Y spot 2 will be dealt A♣ K♣ Q♣ J♣ 10♣
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 5 on spot 1
    Y the player antes 5 on spot 2
    Y the player makes the jackpot bet on spot 1
    Y the player makes the jackpot bet on spot 2
    Y the player presses Repartir
    Y the player plays spot 1
    Y the player plays spot 2
    Entonces the jackpot pays 10.000 to spot 1
    Y the jackpot pays 10.000 to spot 2
    Y the meter now shows 5.000,01
