# language: es
# Generated from features/en/20-caribbean-decisions.feature and the catalogs. Do not edit.
Característica: Playing or folding

  Antecedentes:
    Dado a Caribbean Stud table and a balance of 100
    Y spot 1 will be dealt K♥ K♦ 9♣ 7♠ 2♥
    Y spot 2 will be dealt Q♣ J♦ 8♥ 6♠ 4♣
    Y spot 3 will be dealt 5♣ 5♦ 10♥ 10♠ 3♦
    Y the dealer will be dealt A♠ K♠ 9♦ 6♥ 3♣

  @id:whole-caribbean-round @caribbean.hands @caribbean.deal @caribbean.play @caribbean.fold @caribbean.win
  Ejemplo: A whole round with three hands
    Cuando the player antes 10 on spot 1
    Y the player antes 10 on spot 2
    Y the player antes 5 on spot 3
    Y the player presses Repartir
    Y the player plays spot 1
    Y the player folds spot 2
    Y the player plays spot 3
    Entonces the net result on spot 1 is +30
    Y the net result on spot 2 is -10
    Y the net result on spot 3 is +25
    Y the balance is 145

  @id:one-dealer-card-up @caribbean.deal @caribbean.decision
  Ejemplo: The player decides having seen one of the dealer's cards
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Entonces the player sees the dealer's hand as A♠ ?? ?? ?? ??
    Y the player can press only Jugar and Retirarse

  @id:backbet-is-two-antes @caribbean.play
  Esquema del escenario: The BackBet is twice the ante, and comes from the balance
    Cuando the player antes <ante> on spot 1
    Y the player antes 1 on spot 2
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces the BackBet on spot 1 is <BackBet>
    Y the balance is <balance>

    Ejemplos:
      | # | ante | BackBet | balance |
      | 1 | 10   | 20      | 69      |
      | 2 | 2,50 | 5       | 91,50   |
      | 3 | 33   | 66      | 0       |

  @id:no-short-backbet @caribbean.balance
  Ejemplo: A player who cannot pay the BackBet can only fold
    Cuando the player antes 34 on spot 1
    Y the player presses Repartir
    Y the player presses Jugar
    Entonces that is refused under rule caribbean.balance
    Y the player can press only Retirarse

  @id:fold-loses-the-ante @caribbean.fold @caribbean.reveal
  Ejemplo: A fold loses the ante, and the dealer still shows
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Retirarse
    Entonces the net result on spot 1 is -10
    Y the balance is 90
    Y the player sees the dealer's hand as A♠ K♠ 9♦ 6♥ 3♣

  @id:right-to-left @caribbean.decision-order
  Ejemplo: The hands decide from right to left
    Cuando the player antes 5 on spot 3
    Y the player antes 5 on spot 1
    Y the player presses Repartir
    Y the player plays spot 3
    Entonces that is refused under rule caribbean.decision-order
    Y spot 1 is to decide
    Cuando the player plays spot 1
    Entonces spot 3 is to decide
    Y the player sees the dealer's hand as A♠ ?? ?? ?? ??

  @id:no-decision-before-deal @caribbean.decision
  Ejemplo: There is no decision before the deal
    Cuando the player antes 10 on spot 1
    Y the player presses Jugar
    Entonces that is refused under rule caribbean.decision

  @id:hands-meet-only-the-dealer @caribbean.reveal @caribbean.win @caribbean.loss
  Ejemplo: Each hand is settled against the dealer alone
    Cuando the player antes 5 on spot 1
    Y the player antes 5 on spot 2
    Y the player antes 5 on spot 3
    Y the player presses Repartir
    Y the player plays spot 1
    Y the player plays spot 2
    Y the player plays spot 3
    Entonces the net result on spot 1 is +15
    Y the net result on spot 2 is -15
    Y the net result on spot 3 is +25

  @id:one-deck-for-all-hands @deck.one-deck
  Ejemplo: All the hands come from one deck
    Dado spot 2 will be dealt A♠ J♦ 8♥ 6♠ 4♣
    Cuando the player antes 5 on spot 2
    Y the player presses Repartir
    Entonces that is refused under rule deck.one-deck

  @id:five-cards-each @caribbean.deal
  Ejemplo: Every hand has exactly five cards
    Dado spot 1 will be dealt K♥ K♦ 9♣ 7♠
    Cuando the player antes 5 on spot 1
    Y the player presses Repartir
    Entonces that is refused under rule caribbean.deal

  @id:fold-makes-no-backbet @caribbean.fold
  Ejemplo: A hand that folds makes no BackBet
    Cuando the player antes 10 on spot 1
    Y the player presses Repartir
    Y the player presses Retirarse
    Entonces the BackBet on spot 1 is 0
    Y the net result on spot 1 is -10
