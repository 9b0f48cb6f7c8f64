# language: es
# Generated from features/en/19-caribbean-bets.feature and the catalogs. Do not edit.
Característica: Placing the bets

  Antecedentes:
    Dado a Caribbean Stud table and a balance of 100
    Y spot 1 will be dealt K♥ K♦ 9♣ 7♠ 2♥
    Y spot 2 will be dealt Q♣ J♦ 8♥ 6♠ 4♣
    Y spot 3 will be dealt 5♣ 5♦ 10♥ 10♠ 3♦
    Y the dealer will be dealt A♠ K♠ 9♦ 6♥ 3♣

  @id:deal-needs-an-ante @caribbean.ante
  Ejemplo: Deal is disabled until there is an ante
    Cuando the player presses Repartir
    Entonces that is refused under rule caribbean.ante
    Cuando the player antes 10 on spot 2
    Entonces the balance is 90
    Y the player can press only Repartir and Borrar

  @id:change-an-ante @caribbean.ante
  Esquema del escenario: An ante can be changed before the deal
    Cuando the player antes 10 on spot 1
    Y the player antes <ante> on spot 1
    Entonces the balance is <balance>

    Ejemplos:
      | # | ante | balance |
      | 1 | 25   | 75      |
      | 2 | 5    | 95      |
      | 3 | 0    | 100     |

  @id:three-hands @caribbean.hands
  Ejemplo: A player may ante on three spots
    Cuando the player antes 5 on spot 1
    Y the player antes 10 on spot 2
    Y the player antes 2 on spot 3
    Y the player presses Repartir
    Entonces the balance is 83
    Y the antes on the spots are 5, 10 and 2

  @id:no-fourth-hand @caribbean.hands
  Ejemplo: A player can ante only on the spots that the table has
    Cuando the player antes 5 on spot 4
    Entonces that is refused under rule caribbean.hands

  @id:option-max-hands @caribbean.hands
  Ejemplo: A house may allow only one hand
    Dado the house option max-hands is 1
    Cuando the player antes 5 on spot 1
    Y the player antes 5 on spot 2
    Entonces that is refused under rule caribbean.hands

  @id:ante-within-balance @caribbean.balance
  Ejemplo: An ante cannot be more than the balance
    Cuando the player antes 60 on spot 1
    Y the player antes 41 on spot 2
    Entonces that is refused under rule caribbean.balance
    Y the balance is 40

  @id:option-min-ante @caribbean.min-ante
  Ejemplo: An ante below the table minimum is refused
    Dado the house option min-ante is 5
    Cuando the player antes 4 on spot 1
    Entonces that is refused under rule caribbean.min-ante
    Cuando the player antes 5 on spot 1
    Entonces the balance is 95

  @id:option-max-ante @caribbean.max-ante
  Ejemplo: An ante above the table maximum is refused
    Dado the house option max-ante is 25
    Cuando the player antes 26 on spot 1
    Entonces that is refused under rule caribbean.max-ante
    Cuando the player antes 25 on spot 1
    Entonces the balance is 75

  @id:clear-returns-all @caribbean.clear
  Ejemplo: Clear returns every bet to the balance
    Cuando the player antes 10 on spot 1
    Y the player antes 5 on spot 3
    Y the player makes the jackpot bet on spot 1
    Entonces the balance is 84
    Cuando the player presses Borrar
    Entonces the balance is 100
    Y the antes on the spots are 0, 0 and 0

  @id:re-bet-repeats-antes @caribbean.re-bet
  Ejemplo: Re-Bet repeats the antes, but not the jackpot bet
    Cuando the player antes 10 on spot 1
    Y the player antes 5 on spot 3
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player folds spot 1
    Y the player folds spot 3
    Entonces the balance is 84
    Y the player can press only Repetir apuesta
    Cuando the player presses Repetir apuesta
    Entonces the antes on the spots are 10, 0 and 5
    Y the balance is 69

  @id:re-bet-can-be-changed @caribbean.re-bet @caribbean.ante
  Ejemplo: Repeated antes can still be changed
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player folds spot 1
    Y the player presses Repetir apuesta
    Y the player antes 4 on spot 1
    Entonces the balance is 86
    Y the player can press only Repartir, Repetir apuesta and Borrar

  @id:re-bet-needs-a-round @caribbean.re-bet
  Ejemplo: There is nothing to repeat before the first round
    Cuando the player presses Repetir apuesta
    Entonces that is refused under rule caribbean.re-bet

  @id:re-bet-within-balance @caribbean.balance
  Ejemplo: Re-Bet is refused if the balance cannot pay for it
    Cuando the player antes 60 on spot 1
    Y the player presses Repartir
    Y the player folds spot 1
    Y the player presses Repetir apuesta
    Entonces that is refused under rule caribbean.balance
    Y the balance is 40

  @id:no-more-bets @caribbean.bets-closed
  Esquema del escenario: After the deal, the bets cannot change
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses <button>
    Entonces that is refused under rule caribbean.bets-closed

    Ejemplos:
      | # | button          |
      | 1 | Repartir        |
      | 2 | Repetir apuesta |
      | 3 | Borrar          |

  @id:no-late-bets @caribbean.bets-closed
  Ejemplo: Neither an ante nor a jackpot bet is taken after the deal
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player antes 20 on spot 1
    Entonces that is refused under rule caribbean.bets-closed
    Cuando the player makes the jackpot bet on spot 1
    Entonces that is refused under rule caribbean.bets-closed
