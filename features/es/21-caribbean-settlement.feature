# language: es
# Generated from features/en/21-caribbean-settlement.feature and the catalogs. Do not edit.
Característica: Settling against the dealer

  Antecedentes:
    Dado a Caribbean Stud table and a balance of 1.000

  @id:dealer-qualifies @caribbean.qualification
  Esquema del escenario: The dealer qualifies with ace-king, or with any pair or better
    Dado spot 1 will be dealt Q♥ Q♠ 8♣ 7♠ 6♥
    Y the dealer will be dealt <dealer>
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the dealer qualifies

    Ejemplos:
      | # | dealer         |
      | 1 | A♠ K♦ 4♣ 3♥ 2♠ |
      | 2 | A♣ K♣ Q♦ J♥ 9♠ |
      | 3 | 2♣ 2♦ 5♥ 4♠ 3♣ |
      | 4 | 5♣ 4♦ 3♥ 2♠ A♣ |
      | 5 | 9♦ 7♦ 5♦ 3♦ 2♦ |

  @id:dealer-does-not-qualify @caribbean.qualification @caribbean.no-qualification
  Esquema del escenario: With less than ace-king, the dealer does not qualify
    Dado spot 1 will be dealt 8♥ 8♠ 6♣ 4♠ 2♥
    Y the dealer will be dealt <dealer>
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the dealer does not qualify

    Ejemplos:
      | # | dealer          |
      | 1 | A♠ Q♦ J♣ 10♥ 9♠ |
      | 2 | K♠ Q♦ J♣ 10♥ 8♣ |
      | 3 | 7♣ 5♦ 4♥ 3♠ 2♣  |

  @id:ante-paid-without-qualifying @caribbean.no-qualification
  Esquema del escenario: If the dealer does not qualify, only the ante wins, whatever the hand
    Dado spot 1 will be dealt <player>
    Y the dealer will be dealt A♠ Q♦ 9♣ 5♥ 3♠
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is +10
    Y the balance is 1.010

    Ejemplos:
      | # | player          |
      | 1 | K♥ K♦ 9♥ 7♠ 2♥  |
      | 2 | 7♣ 5♦ 4♥ 3♣ 2♣  |
      | 3 | A♥ K♥ Q♥ J♥ 10♥ |

  @id:fold-gains-nothing @caribbean.fold @caribbean.qualification
  Ejemplo: A folded hand loses even if the dealer does not qualify
    Dado spot 1 will be dealt K♥ J♦ 8♣ 7♠ 2♥
    Y the dealer will be dealt A♠ Q♦ 9♣ 5♥ 3♠
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Retirarse
    Entonces the dealer does not qualify
    Y the net result on spot 1 is -10

  @id:pay-table @caribbean.win @caribbean.pay-table
  Esquema del escenario: A winning hand is paid on the ante, and at its odds on the BackBet
    Dado spot 1 will be dealt <player>
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is <net>

    Ejemplos:
      | #  | player          | net    |
      | 1  | A♣ K♥ 9♣ 7♠ 5♥  | +30    |
      | 2  | 6♣ 6♦ J♥ 9♠ 7♣  | +30    |
      | 3  | J♣ J♦ 6♥ 6♠ 9♣  | +50    |
      | 4  | 8♣ 8♦ 8♥ Q♠ 5♣  | +70    |
      | 5  | 9♣ 8♦ 7♥ 6♠ 5♣  | +90    |
      | 6  | Q♥ 10♥ 8♥ 5♥ 2♥ | +110   |
      | 7  | 7♣ 7♦ 7♥ J♠ J♣  | +150   |
      | 8  | 9♣ 9♦ 9♥ 9♠ 5♣  | +410   |
      | 9  | 9♥ 8♥ 7♥ 6♥ 5♥  | +1.010 |
      | 10 | 5♥ 4♥ 3♥ 2♥ A♥  | +1.010 |
      | 11 | A♥ K♥ Q♥ J♥ 10♥ | +2.010 |

  @id:dealer-wins @caribbean.loss
  Esquema del escenario: A lower hand loses both bets, however good it is
    Dado spot 1 will be dealt <player>
    Y the dealer will be dealt <dealer>
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is -30
    Y the balance is 970

    Ejemplos:
      | # | player          | dealer         |
      | 1 | A♥ Q♦ J♣ 10♥ 9♠ | A♠ K♦ 4♣ 3♥ 2♠ |
      | 2 | A♥ K♣ Q♦ J♥ 9♠  | 2♣ 2♦ 5♥ 4♠ 3♣ |
      | 3 | Q♥ 10♥ 8♥ 5♥ 2♥ | 3♣ 3♦ 3♠ 4♣ 4♦ |

  @id:last-card-settles @hand.kickers
  Esquema del escenario: The fifth card can settle a hand
    Dado spot 1 will be dealt <player>
    Y the dealer will be dealt A♣ K♦ 9♥ 7♠ 4♣
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is <net>

    Ejemplos:
      | # | player         | net |
      | 1 | A♦ K♥ 9♠ 7♣ 5♦ | +30 |
      | 2 | A♦ K♥ 9♠ 7♣ 3♦ | -30 |

  @id:push @caribbean.push @hand.suits-equal
  Esquema del escenario: Equal hands push
    Dado spot 1 will be dealt <player>
    Y the dealer will be dealt <dealer>
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is 0
    Y the balance is 1.000

    Ejemplos:
      | # | player         | dealer         |
      | 1 | A♠ K♠ 9♠ 7♠ 4♥ | A♣ K♦ 9♥ 7♣ 4♣ |
      | 2 | 9♠ 8♥ 7♠ 6♥ 5♠ | 9♣ 8♦ 7♣ 6♦ 5♣ |

  @id:equal-but-not-qualified @caribbean.no-qualification
  Ejemplo: Equal hands do not push if the dealer does not qualify
    Dado spot 1 will be dealt A♠ Q♠ 9♠ 7♠ 4♥
    Y the dealer will be dealt A♣ Q♦ 9♥ 7♣ 4♣
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is +10

  @id:option-pays @caribbean.pay-table
  Ejemplo: A house may change the pay table
    Dado the house option pays.royal-flush is 200
    Y spot 1 will be dealt A♥ K♥ Q♥ J♥ 10♥
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is +4.010

  @id:option-max-payout @caribbean.max-payout
  Ejemplo: A maximum payout limits the BackBet's winnings, and not the ante's
    Dado the house option max-payout is 500
    Y spot 1 will be dealt A♥ K♥ Q♥ J♥ 10♥
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is +510

  @id:max-payout-spares-jackpot @caribbean.max-payout @jackpot.prizes
  Ejemplo: A maximum payout does not limit a jackpot prize
    Dado the house option max-payout is 500
    Y the jackpot meter shows 20.000
    Y spot 1 will be dealt A♥ K♥ Q♥ J♥ 10♥
    Y the dealer will be dealt A♠ K♦ 4♣ 3♦ 2♠
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is +20.509

  @id:same-ranks-are-no-push @caribbean.win @hand.order
  Ejemplo: A flush does not push with the same ranks in mixed suits
    Dado spot 1 will be dealt A♥ K♥ 9♥ 6♥ 3♥
    Y the dealer will be dealt A♠ K♦ 9♣ 6♠ 3♣
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the net result on spot 1 is +110
