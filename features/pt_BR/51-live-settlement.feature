# language: pt
# Gerado a partir de features/en/51-live-settlement.feature e dos catálogos. Não edite.
Funcionalidade: O acerto das mãos na mesa presencial

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:live-backbet @caribbean.play @caribbean.decision
  Cenário: Quem joga põe o dobro do ante
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 2 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    Quando o jogador põe um ante de 15 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então a aposta adicional na posição 1 é 30
    E cabe à posição 2 decidir

  @id:live-win @caribbean.win @caribbean.pay-table
  Esquema do Cenário: A mão vencedora recebe um para um no ante, e a sua proporção na aposta adicional
    Dado que a posição 1 vai receber <jogador>
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | jogador        | resultado |
      | 1 | 8♠ 8♣ 4♥ 4♦ K♣ | +50       |
      | 2 | A♠ K♥ 9♦ 6♣ 4♠ | +30       |
      | 3 | 7♠ 7♦ 7♣ J♠ 3♦ | +70       |
      | 4 | Q♦ J♦ 8♦ 5♦ 2♦ | +110      |

  @id:live-loss @caribbean.loss
  Cenário: A mão que só é mais baixa na quinta carta perde as duas apostas
    Dado que a posição 1 vai receber A♠ K♥ 9♦ 6♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é -30

  @id:live-push @caribbean.push
  Cenário: Com os mesmos cinco valores do dealer, as duas apostas são devolvidas
    Dado que a posição 1 vai receber A♠ K♥ 9♦ 6♣ 3♠
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é 0

  @id:live-lowest-qualifier @caribbean.qualification @live.announce
  Cenário: A mão mais baixa de ás e rei basta para o dealer se qualificar
    Dado que a posição 1 vai receber 8♠ 8♣ 5♥ 5♦ Q♣
    E que o dealer vai receber A♥ K♦ 4♣ 3♠ 2♥
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o dealer se qualifica
    E o resultado líquido da posição 1 é +50

  @id:live-no-hand @caribbean.no-qualification @caribbean.qualification @live.announce
  Cenário: Quando o dealer não tem jogo, tanto a melhor mão como a pior ganham só o ante
    Dado que a posição 1 vai receber 7♠ 7♦ 7♣ 3♠ 3♦
    E que a posição 2 vai receber 8♣ 6♦ 5♥ 4♠ 2♦
    E que o dealer vai receber A♥ Q♦ J♣ 10♠ 9♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o dealer não se qualifica
    E o resultado líquido da posição 1 é +10
    E o resultado líquido da posição 2 é +10

  @id:live-fold-and-no-hand @caribbean.fold @caribbean.reveal
  Cenário: O ante de quem desistiu continua perdido, mesmo que o dealer não tenha jogo
    Dado que a posição 1 vai receber 8♣ 6♦ 5♥ 4♠ 2♦
    E que o dealer vai receber A♥ Q♦ J♣ 10♠ 9♥
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador desiste da posição 1
    Então o dealer não se qualifica
    E o resultado líquido da posição 1 é -10

  @id:live-seven-players @live.seats @live.settle @caribbean.reveal
  Cenário: Cada um dos sete jogadores é acertado só contra o dealer
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 2 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que a posição 3 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    E que a posição 4 vai receber A♠ K♥ 9♦ 6♣ 3♠
    E que a posição 5 vai receber A♦ K♠ 9♥ 5♦ 2♣
    E que a posição 6 vai receber 7♠ 7♦ 7♣ J♠ 3♦
    E que a posição 7 vai receber Q♦ 10♠ 6♥ 5♠ 3♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 5 na posição 2
    E o jogador põe um ante de 25 na posição 3
    E o jogador põe um ante de 10 na posição 4
    E o jogador põe um ante de 20 na posição 5
    E o jogador põe um ante de 15 na posição 6
    E o jogador põe um ante de 50 na posição 7
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador desiste da posição 2
    E o jogador joga a posição 3
    E o jogador joga a posição 4
    E o jogador joga a posição 5
    E o jogador joga a posição 6
    E o jogador desiste da posição 7
    Então as posições são acertadas na ordem 6, 5, 4, 3 e 1
    E o resultado líquido da posição 1 é +30
    E o resultado líquido da posição 2 é -5
    E o resultado líquido da posição 3 é +125
    E o resultado líquido da posição 4 é 0
    E o resultado líquido da posição 5 é -60
    E o resultado líquido da posição 6 é +105
    E o resultado líquido da posição 7 é -50

  @id:live-min-ante @caribbean.min-ante
  Cenário: O ante pode ser igual ao mínimo da mesa, mas não menor
    Dado que a opção da casa min-ante é 5
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador põe um ante de 4 na posição 2
    Então isso é recusado pela regra caribbean.min-ante

  @id:live-max-ante @caribbean.max-ante
  Cenário: O ante pode ser igual ao máximo da mesa, mas não maior
    Dado que a opção da casa max-ante é 200
    Quando o jogador põe um ante de 200 na posição 1
    E o jogador põe um ante de 201 na posição 2
    Então isso é recusado pela regra caribbean.max-ante

  @id:live-max-payout @caribbean.max-payout
  Cenário: O pagamento máximo limita a aposta adicional de cada jogador separadamente
    Dado que a opção da casa max-payout é 500
    E que a posição 1 vai receber 8♣ 8♦ 8♥ 8♠ 5♣
    E que a posição 2 vai receber Q♣ Q♦ Q♥ Q♠ 2♣
    Quando o jogador põe um ante de 25 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 1 é +525
    E o resultado líquido da posição 2 é +410

  @id:live-void-round @irregular.void
  Cenário: Na rodada anulada, até quem tinha desistido recebe o ante de volta
    Dado que a posição 1 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que a posição 2 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 3 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o dealer distribui a rodada
    E o jogador desiste da posição 1
    E o jogador joga a posição 2
    E a rodada é anulada
    Então o resultado líquido da posição 1 é 0
    E o resultado líquido da posição 2 é 0
    E o resultado líquido da posição 3 é 0

  @id:live-void-hand @irregular.void
  Cenário: A mão anulada fica de fora, e os outros jogadores continuam
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 2 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E declara-se anulada a mão da posição 1
    Então cabe à posição 2 decidir
    Quando o jogador joga a posição 2
    Então o resultado líquido da posição 1 é 0
    E o resultado líquido da posição 2 é +50

  @id:live-dead-hand @irregular.dead-hand
  Cenário: A mão morta perde o ante e a aposta adicional, embora fosse ganhar
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 2 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E declara-se morta a mão da posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 1 é -30
    E o resultado líquido da posição 2 é +50
