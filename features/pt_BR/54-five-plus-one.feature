# language: pt
# Gerado a partir de features/en/54-five-plus-one.feature e dos catálogos. Não edite.
Funcionalidade: A aposta paralela 5+1

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que o arquivo da casa contém caribbean.side-bets.five-plus-one = { name = "5+1", cards = "hand-and-upcard", least = 1, most = 25, pays = { three-of-a-kind = 7, straight = 10, flush = 15, full-house = 20, four-of-a-kind = 100, straight-flush = 200, royal-flush = 1000 } }
    E que o dealer vai receber 9♣ A♥ K♦ 6♠ 3♥

  @id:five-plus-one-pays @side-bet.pays @side-bet.cards
  Esquema do Cenário: A 5+1 é paga pelas cinco melhores entre as cartas do jogador e a carta aberta do dealer
    Dado que a posição 1 vai receber <jogador>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta five-plus-one na posição 1 é <resultado>

    Exemplos:
      | # | jogador         | resultado |
      | 1 | 9♦ 9♥ Q♠ 5♣ 2♠  | +35       |
      | 2 | 8♣ 7♦ 6♥ 5♠ K♠  | +50       |
      | 3 | 8♣ 7♦ 6♣ 5♣ 2♣  | +75       |
      | 4 | 9♦ 9♥ 4♠ 4♦ Q♠  | +100      |
      | 5 | 9♦ 9♥ 9♠ 4♦ Q♠  | +500      |
      | 6 | 8♣ 7♣ 6♣ 5♣ 2♦  | +1.000    |
      | 7 | A♠ K♠ Q♠ J♠ 10♠ | +5.000    |
      | 8 | 8♠ 8♣ 4♥ 4♦ 9♦  | -5        |

  @id:five-plus-one-down-cards @side-bet.cards
  Cenário: As cartas fechadas do dealer não contam para a 5+1
    Dado que a posição 1 vai receber A♠ A♦ Q♠ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta five-plus-one na posição 1 é -5
    E o resultado líquido da posição 1 é +25

  @id:five-plus-one-backbet @side-bet.cards @caribbean.win
  Cenário: A carta aberta forma uma trinca para a 5+1, mas a aposta adicional é paga pelo par
    Dado que a posição 1 vai receber 9♦ 9♥ Q♠ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é +65

  @id:five-plus-one-folded @side-bet.folded-hand @side-bet.pays
  Cenário: A mão que desistiu fica na mesa por causa da 5+1, e é paga na sua vez
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 4♣ 2♠
    E que a posição 2 vai receber 8♣ 7♦ 6♥ 5♠ K♠
    E que a posição 3 vai receber J♣ J♦ 7♥ 4♠ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador põe 5 na aposta five-plus-one da posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador desiste da posição 2
    E o jogador joga a posição 3
    Então as posições são acertadas na ordem 3, 2 e 1
    E o resultado líquido da aposta five-plus-one na posição 2 é +50
    E o resultado líquido da posição 2 é +40

  @id:five-plus-one-any-result @side-bet.pays
  Esquema do Cenário: A 5+1 é paga quer o dealer vença, quer não tenha jogo
    Dado que a posição 1 vai receber 9♦ 9♥ Q♠ 5♣ 2♠
    E que o dealer vai receber <dealer>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta five-plus-one na posição 1 é +35
    E o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | dealer         | resultado |
      | 1 | 9♣ A♥ A♦ 6♠ 3♥ | +5        |
      | 2 | 9♣ A♥ J♦ 6♠ 3♥ | +45       |

  @id:five-plus-one-stakes @side-bet.stake
  Esquema do Cenário: A aposta de valor livre pode chegar a qualquer dos limites, mas não passar deles
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe <permitido> na aposta five-plus-one da posição 1
    E o jogador põe <recusado> na aposta five-plus-one da posição 2
    Então isso é recusado pela regra side-bet.stake

    Exemplos:
      | # | permitido | recusado |
      | 1 | 25        | 25,01    |
      | 2 | 1         | 0,99     |

  @id:side-bet-once @side-bet.stake
  Cenário: Uma posição faz cada aposta paralela só uma vez
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    Então isso é recusado pela regra side-bet.stake

  @id:side-bet-closed @live.close
  Cenário: Não se pode fazer aposta paralela depois de vista a carta aberta
    Dado que a posição 1 vai receber 9♦ 9♥ Q♠ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador põe 5 na aposta five-plus-one da posição 1
    Então isso é recusado pela regra live.close

  @id:side-bet-and-jackpot @side-bet.pays @jackpot.prizes
  Cenário: A 5+1 e a aposta no jackpot consideram, cada uma, as suas próprias cartas
    Dado que a posição 1 vai receber 9♦ 9♥ 9♠ 4♦ 4♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta five-plus-one na posição 1 é +500
    E o jackpot paga 100 à posição 1
    E o resultado líquido da posição 1 é +749

  @id:side-bet-void-and-dead @irregular.void @irregular.dead-hand
  Cenário: A mão anulada recebe de volta a aposta paralela, e a mão morta perde essa aposta
    Dado que a posição 1 vai receber 9♦ 9♥ Q♠ 5♣ 2♠
    E que a posição 2 vai receber 8♣ 7♦ 6♥ 5♠ K♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 2
    E o dealer distribui a rodada
    E declara-se anulada a mão da posição 1
    E declara-se morta a mão da posição 2
    Então o resultado líquido da posição 1 é 0
    E o resultado líquido da posição 2 é -15

  @id:side-bet-no-maximum @caribbean.max-payout @side-bet.pays
  Cenário: O pagamento máximo limita a aposta adicional, e não a aposta paralela
    Dado que a opção da casa max-payout é 100
    E que a posição 1 vai receber 8♣ 8♦ 8♥ 8♠ 5♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta five-plus-one na posição 1 é +500
    E o resultado líquido da posição 1 é +610

  @id:side-bet-from-the-balance @side-bet.pays @caribbean.balance
  Cenário: No jogo on-line, a aposta paralela sai do saldo, que deve cobri-la por inteiro
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 35
    E que a posição 1 vai receber 9♦ 9♥ Q♠ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 25 na aposta five-plus-one da posição 1
    Então o saldo é 0
    Quando o dealer distribui a rodada
    E o jogador joga a posição 1
    Então isso é recusado pela regra caribbean.balance
    Quando o jogador desiste da posição 1
    Então o saldo é 200
