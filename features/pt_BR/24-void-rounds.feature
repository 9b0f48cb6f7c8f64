# language: pt
# Gerado a partir de features/en/24-void-rounds.feature e dos catálogos. Não edite.
Funcionalidade: Mãos anuladas e mãos mortas

  Contexto:
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 100
    E que o acumulado do jackpot está em 20.000
    E que o acumulado recebe 70% de cada aposta no jackpot
    E que a posição 1 vai receber K♥ J♥ 9♥ 7♥ 2♥
    E que a posição 2 vai receber Q♣ Q♦ 8♥ 6♠ 4♣
    E que o dealer vai receber A♠ K♠ 9♦ 6♥ 3♣

  @id:void-round @irregular.void
  Cenário: A rodada anulada devolve todas as apostas, até as da mão que tinha desistido
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador desiste da posição 1
    E a rodada é anulada
    Então o saldo é 100
    E o jackpot paga 0 à posição 1
    E o acumulado passa a ser 20.000

  @id:void-hand @irregular.void @caribbean.win
  Cenário: Uma mão é anulada, e a outra continua em jogo
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador joga a posição 1
    E declara-se anulada a mão da posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 1 é 0
    E o resultado líquido da posição 2 é +30
    E o acumulado passa a ser 20.000

  @id:dead-caribbean-hand @irregular.dead-hand
  Cenário: A mão morta perde as suas apostas e não ganha prêmio do jackpot
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E declara-se morta a mão da posição 1
    Então o resultado líquido da posição 1 é -11

  @id:too-late-to-void @irregular.void
  Cenário: A rodada já acertada não pode ser anulada
    Quando o jogador põe um ante de 10 na posição 2
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    E a rodada é anulada
    Então isso é recusado pela regra irregular.void
