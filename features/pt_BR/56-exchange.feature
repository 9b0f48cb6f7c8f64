# language: pt
# Gerado a partir de features/en/56-exchange.feature e dos catálogos. Não edite.
Funcionalidade: A troca de cartas antes da decisão

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que o arquivo da casa contém caribbean.exchange = { fees = [1, 2, 3, 2, 1], when = "before-deciding" }
    E que a posição 1 vai receber Q♠ J♦ 8♦ 5♣ 2♠
    E que a posição 2 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:exchange-fees @exchange.cards
  Esquema do Cenário: A taxa depende do número de cartas, e fica com a casa mesmo quando a mão vence
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca <descartes> por <cartas novas>
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | descartes   | cartas novas | resultado |
      | 1 | 2♠          | Q♣           | +20       |
      | 2 | 5♣ 2♠       | Q♣ 4♣        | +10       |
      | 3 | 8♦ 5♣ 2♠    | Q♣ 4♣ 10♥    | 0         |
      | 4 | J♦ 8♦ 5♣ 2♠ | Q♣ 4♣ 10♥ 6♦ | +10       |

  @id:exchange-then-fold @exchange.before-deciding
  Cenário: O jogador ainda pode desistir depois da troca, e perde o ante e a taxa
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 1 troca J♦ 8♦ 5♣ 2♠ por 9♠ 4♣ 10♥ 6♦
    Então cabe à posição 1 decidir
    Quando o jogador desiste da posição 1
    E o jogador desiste da posição 2
    Então o resultado líquido da posição 1 é -30

  @id:exchange-new-hand-pays @exchange.before-deciding @caribbean.pay-table
  Cenário: A aposta adicional é o dobro só do ante, e é paga pela nova mão
    Dado que a posição 1 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 1 troca K♣ por 8♥
    E o jogador joga a posição 1
    Então a aposta adicional na posição 1 é 20
    Quando o jogador desiste da posição 2
    Então o resultado líquido da posição 1 é +140

  @id:exchange-fee-never-returned @exchange.cards
  Esquema do Cenário: A taxa fica com a casa no empate, na derrota e quando o dealer não tem jogo
    Dado que a posição 1 vai receber A♠ K♥ 9♦ 6♣ 2♠
    E que o dealer vai receber <dealer>
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por 3♠
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | dealer         | resultado |
      | 1 | A♥ K♦ 9♣ 6♠ 3♥ | -10       |
      | 2 | A♥ K♦ 9♣ 6♠ 4♥ | -40       |
      | 3 | A♥ Q♦ 9♣ 6♠ 3♥ | 0         |

  @id:exchange-all-five @exchange.all-five
  Cenário: Quem troca as cinco cartas não pode desistir
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 1 troca Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ 9♠ 4♣ 10♥ 6♦
    Então a aposta adicional na posição 1 é 20
    Quando o jogador desiste da posição 1
    Então isso é recusado
    Quando o jogador desiste da posição 2
    Então o resultado líquido da posição 1 é -40

  @id:exchange-only-once @exchange.cards
  Cenário: O jogador só troca uma vez por rodada
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por 4♣
    E a posição 1 troca 4♣ por Q♣
    Então isso é recusado pela regra exchange.cards

  @id:exchange-in-turn @live.decisions
  Cenário: O jogador só troca na sua vez, antes de decidir
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 2 troca 2♦ por J♥
    Então isso é recusado pela regra live.decisions
    Quando o jogador joga a posição 1
    E a posição 1 troca 2♠ por Q♣
    Então isso é recusado pela regra live.decisions

  @id:exchange-own-cards @exchange.cards
  Cenário: O jogador só descarta cartas que tem, e recebe o mesmo número de cartas novas
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 3♠ por Q♣
    Então isso é recusado pela regra exchange.cards
    Quando a posição 1 troca 2♠ por Q♣ Q♥
    Então isso é recusado pela regra exchange.cards
    Quando a posição 1 troca 5♣ 2♠ por Q♣
    Então isso é recusado pela regra exchange.cards

  @id:exchange-discards-stay-out @exchange.stub
  Cenário: Um descarte nunca volta a ser distribuído, nem ao mesmo jogador nem a outro
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por 2♠
    Então isso é recusado
    Quando a posição 1 troca 2♠ por 4♣
    E o jogador desiste da posição 1
    E a posição 2 troca 4♠ por 2♠
    Então isso é recusado

  @id:exchange-one-deck @deck.one-deck
  Esquema do Cenário: A carta nova não pode ser uma que foi distribuída a outra mão
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por 4♣
    E o jogador desiste da posição 1
    E a posição 2 troca 4♠ por <carta>
    Então isso é recusado pela regra deck.one-deck

    Exemplos:
      | # | carta |
      | 1 | J♦    |
      | 2 | 4♣    |
      | 3 | K♦    |

  @id:exchange-stub-runs-out @exchange.stub
  Cenário: Com sete jogadores o maço tem doze cartas, e não se pode trocar mais que isso
    Dado que a posição 3 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    E que a posição 4 vai receber A♠ K♥ 9♦ 6♣ 3♠
    E que a posição 5 vai receber A♦ K♠ 9♥ 5♦ 2♣
    E que a posição 6 vai receber 7♠ 7♦ 7♣ J♠ 3♦
    E que a posição 7 vai receber Q♦ 10♠ 6♥ 5♠ 3♣
    E que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador põe um ante de 10 na posição 4
    E o jogador põe um ante de 10 na posição 5
    E o jogador põe um ante de 10 na posição 6
    E o jogador põe um ante de 10 na posição 7
    E o dealer distribui a rodada
    E a posição 1 troca Q♠ Q♥ 8♦ 5♣ 2♠ por A♣ Q♣ J♥ J♦ 10♥
    E a posição 2 troca J♣ 10♦ 7♥ 4♠ 2♦ por 10♣ 9♠ 6♦ 5♥ 2♥
    E a posição 3 troca 4♥ 4♦ K♣ por 8♥ 4♣ 8♦
    Então isso é recusado pela regra exchange.stub
    Quando a posição 3 troca 4♦ K♣ por 8♥ 4♣
    E o jogador joga a posição 3
    E a posição 4 troca 3♠ por 2♠
    Então isso é recusado pela regra exchange.stub
    Quando o jogador joga a posição 4
    E o jogador joga a posição 5
    E o jogador joga a posição 6
    E o jogador desiste da posição 7
    Então o resultado líquido da posição 3 é +130

  @id:exchange-stays-private @exchange.cards @live.hidden-cards
  Cenário: Só o jogador que trocou vê as cartas novas
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por Q♣
    Então o jogador da posição 1 vê a posição 1 como Q♠ J♦ 8♦ 5♣ Q♣
    E o jogador da posição 2 vê a posição 1 como ?? ?? ?? ?? ??

  @id:exchange-void-and-dead @exchange.cards @irregular.void @irregular.dead-hand
  Cenário: A mão anulada recebe a taxa de volta, e a mão morta não
    Dado que a posição 3 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por Q♣
    E o jogador joga a posição 1
    E a posição 2 troca 2♦ por J♥
    E o jogador joga a posição 2
    E declara-se anulada a mão da posição 1
    E declara-se morta a mão da posição 2
    E o jogador desiste da posição 3
    Então o resultado líquido da posição 1 é 0
    E o resultado líquido da posição 2 é -40

  @id:exchange-no-jackpot @exchange.side-bets
  Cenário: Um flush formado na troca não ganha prêmio do jackpot
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por 2♦
    E o jogador joga a posição 1
    Então o jackpot paga 0 à posição 1
    E o resultado líquido da posição 1 é +99

  @id:exchange-keeps-side-bet @exchange.side-bets @side-bet.pays
  Cenário: A aposta paralela que ganhou com as cartas iniciais é paga mesmo depois de elas serem descartadas
    Dado que o arquivo da casa contém caribbean.side-bets.five-plus-one = { name = "5+1", cards = "hand-and-upcard", least = 1, most = 25, pays = { three-of-a-kind = 7, straight = 10, flush = 15, full-house = 20, four-of-a-kind = 100, straight-flush = 200, royal-flush = 1000 } }
    E que a posição 1 vai receber Q♥ J♥ 8♥ 5♥ Q♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta five-plus-one da posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 5♥ por Q♣
    E o jogador joga a posição 1
    Então o resultado líquido da aposta five-plus-one na posição 1 é +75
    E o resultado líquido da posição 1 é +135

  @id:exchange-an-ante-a-card @exchange.cards
  Cenário: A casa pode cobrar um ante por carta
    Dado que o arquivo da casa contém caribbean.exchange = { fees = [1, 2, 3, 4, 5], when = "before-deciding" }
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ Q♥ 4♣ 10♥ 6♦
    Então o resultado líquido da posição 1 é -20

  @id:exchange-most-cards @exchange.cards
  Cenário: O jogador não pode trocar mais cartas do que preveem as taxas da casa
    Dado que o arquivo da casa contém caribbean.exchange = { fees = [0, 1], when = "before-deciding" }
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 8♦ 5♣ 2♠ por Q♣ 4♣ 10♥
    Então isso é recusado pela regra exchange.cards
    Quando a posição 1 troca 2♠ por Q♣
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é +30

  @id:exchange-from-the-balance @exchange.cards @caribbean.balance
  Cenário: No jogo on-line, a taxa sai do saldo, que deve cobri-la por inteiro
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 30
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 8♦ 5♣ 2♠ por Q♣ 4♣ 10♥
    Então isso é recusado pela regra caribbean.balance
    Quando a posição 1 troca 5♣ 2♠ por Q♣ 4♣
    Então o saldo é 0
    E o jogador só pode apertar Desistir

  @id:exchange-all-five-online @caribbean.balance
  Cenário: No jogo on-line, trocar as cinco exige saldo também para a aposta adicional
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 39,99
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ Q♥ 4♣ 10♥ 6♦
    Então isso é recusado pela regra caribbean.balance

  @id:exchange-all-five-exact @exchange.all-five
  Cenário: No jogo on-line, a taxa e a aposta adicional da troca das cinco podem levar todo o saldo
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 40
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ Q♥ 4♣ 10♥ 6♦
    Então o saldo é 60
