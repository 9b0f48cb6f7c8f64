# language: pt
# Gerado a partir de features/en/24-void-rounds.feature e dos catálogos. Não edite.
Funcionalidade: Void and dead hands

  Contexto:
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 100
    E que o acumulado do jackpot está em 20.000
    E que o acumulado recebe 70% de cada aposta no jackpot
    E que a posição 1 vai receber K♥ J♥ 9♥ 7♥ 2♥
    E que a posição 2 vai receber Q♣ Q♦ 8♥ 6♠ 4♣
    E que o dealer vai receber A♠ K♠ 9♦ 6♥ 3♣

  @id:void-round @irregular.void
  Cenário: A void round gives back every bet, even on a hand that had folded
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador desiste da posição 1
    E the round is ruled void
    Então o saldo é 100
    E o jackpot paga 0 à posição 1
    E o acumulado passa a ser 20.000

  @id:void-hand @irregular.void @caribbean.win
  Cenário: One hand is void, and the other plays on
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador joga a posição 1
    E the hand on spot 1 is ruled void
    E o jogador joga a posição 2
    Então o resultado líquido da posição 1 é 0
    E o resultado líquido da posição 2 é +30
    E o acumulado passa a ser 20.000

  @id:dead-caribbean-hand @irregular.dead-hand
  Cenário: A dead hand loses its bets, and wins no jackpot prize
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E the hand on spot 1 is ruled dead
    Então o resultado líquido da posição 1 é -11

  @id:too-late-to-void @irregular.void
  Cenário: A round that has been settled cannot be made void
    Quando o jogador põe um ante de 10 na posição 2
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    E the round is ruled void
    Então isso é recusado pela regra irregular.void
