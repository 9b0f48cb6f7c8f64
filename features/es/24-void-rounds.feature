# language: es
# Generated from features/en/24-void-rounds.feature and the catalogs. Do not edit.
Característica: Void and dead hands

  Antecedentes:
    Dado a Caribbean Stud table and a balance of 100
    Y the jackpot meter shows 20.000
    Y the meter gains 70 % of each jackpot bet
    Y spot 1 will be dealt K♥ J♥ 9♥ 7♥ 2♥
    Y spot 2 will be dealt Q♣ Q♦ 8♥ 6♠ 4♣
    Y the dealer will be dealt A♠ K♠ 9♦ 6♥ 3♣

  @id:void-round @irregular.void
  Ejemplo: A void round gives back every bet, even on a hand that had folded
    Cuando the player antes 10 on spot 1
    Y the player antes 10 on spot 2
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player folds spot 1
    Y the round is ruled void
    Entonces the balance is 100
    Y the jackpot pays 0 to spot 1
    Y the meter now shows 20.000

  @id:void-hand @irregular.void @caribbean.win
  Ejemplo: One hand is void, and the other plays on
    Cuando the player antes 10 on spot 1
    Y the player antes 10 on spot 2
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the player plays spot 1
    Y the hand on spot 1 is ruled void
    Y the player plays spot 2
    Entonces the net result on spot 1 is 0
    Y the net result on spot 2 is +30
    Y the meter now shows 20.000

  @id:dead-caribbean-hand @irregular.dead-hand
  Ejemplo: A dead hand loses its bets, and wins no jackpot prize
    Cuando the player antes 10 on spot 1
    Y the player makes the jackpot bet on spot 1
    Y the player presses Repartir
    Y the hand on spot 1 is ruled dead
    Entonces the net result on spot 1 is -11

  @id:too-late-to-void @irregular.void
  Ejemplo: A round that has been settled cannot be made void
    Cuando the player antes 10 on spot 2
    Y the player presses Repartir
    Y the player presses Jugar
    Y the round is ruled void
    Entonces that is refused under rule irregular.void
