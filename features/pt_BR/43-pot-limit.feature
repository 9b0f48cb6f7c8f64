# language: pt
# Gerado a partir de features/en/43-pot-limit.feature e dos catálogos. Não edite.
Funcionalidade: Pot limit

  Contexto:
    Dado que o jogo é stud de sete cartas em pot limit
    E que o ante é 5
    E que o número de jogadores é 3, com 1.000 para cada um

  @id:whole-pot-limit-hand @ante.pot-limit @bring-in.pot-limit @betting.pot-limit @pot.best-hand
  Cenário: Uma mão inteira de pot limit
    Dado que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣
    Quando os jogadores põem os antes
    E a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 45
    E o jogador 2 paga
    E o jogador 3 desiste
    E a quarta rua é dada
    Então o jogador 2 só pode desistir, pedir mesa ou apostar de 10 a 115
    Quando o jogador 2 aposta 50
    E o jogador 1 paga
    E a quinta rua é dada
    E o jogador 2 pede mesa
    E o jogador 1 aposta 215
    E o jogador 2 paga
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então o jogador 1 ganha 645
    E os stacks passam a ser 1.330, 685 e 985

  @id:pot-limit-forced-bets @ante.pot-limit @bring-in.pot-limit
  Esquema do Cenário: No pot limit, o bring-in decorre do ante
    Dado que o ante é <ante>
    Quando os jogadores põem os antes
    Então o ante é <ante> e o bring-in é <bring-in>

    Exemplos:
      | # | ante | bring-in |
      | 1 | 1    | 2        |
      | 2 | 25   | 50       |

  @id:pot-limit-needs-an-ante @ante.pot-limit
  Cenário: O jogo de pot limit precisa ter ante
    Dado que o ante é 0
    Quando os jogadores põem os antes
    Então isso é recusado pela regra ante.pot-limit

  @id:pot-limit-full-table @betting.pot-limit @betting.pot-limit-raise
  Cenário: O maior aumento é pagar e depois acrescentar o pote inteiro, já com o que se pagou
    Dado que o ante é 100
    E que o bring-in é 150
    E que o número de jogadores é 8, com 10.000 para cada um
    Quando a terceira rua traz K♦ 9♥ 8♣ J♠ 6♦ Q♥ 10♣ 3♣
    E o jogador 8 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 150 ou aumentar para qualquer valor de 300 a 1.250
    Quando o jogador 1 aumenta para 650
    Então o jogador 2 só pode desistir, pagar 650 ou aumentar para qualquer valor de 1.150 a 2.900
    Quando o jogador 2 aumenta para 2.901
    Então isso é recusado pela regra betting.pot-limit

  @id:pot-limit-opening @betting.pot-limit @bring-in.full-bet
  Cenário: Em vez do bring-in, o jogador pode abrir com até a soma dos antes
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 só pode fazer o bring-in de 10 ou apostar de 10 a 15
    Quando o jogador 3 aposta 16
    Então isso é recusado pela regra betting.pot-limit
    Quando o jogador 3 aposta 15
    Então o jogador 1 só pode desistir, pagar 15 ou aumentar para qualquer valor de 30 a 60

  @id:pot-smaller-than-least-bet @betting.pot-limit
  Cenário: A aposta mínima é permitida mesmo que o pote seja menor
    Dado que o bring-in é 20
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 só pode fazer o bring-in de 20 ou apostar 20
    Quando o jogador 3 aposta 20
    Então o jogador 1 só pode desistir, pagar 20 ou aumentar para qualquer valor de 40 a 75

  @id:pot-limit-bring-in-all-in @bring-in.all-in
  Cenário: Se o ante levou a última ficha da carta mais baixa, o jogador seguinte pode abrir com a soma dos antes
    Dado que os stacks são 1.000, 1.000 e 5
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 1 só pode desistir, fazer o bring-in de 10 ou apostar de 10 a 15

  @id:pot-limit-short-bring-in @bring-in.short
  Cenário: De um bring-in incompleto, só as fichas que foram postas contam no pote
    Dado que os stacks são 1.000, 1.000 e 9
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 vai all-in com 4
    Então o jogador 1 só pode desistir, pagar 10 ou aumentar para qualquer valor de 20 a 39

  @id:pot-limit-later-bet @betting.pot-limit
  Esquema do Cenário: Numa rua posterior, a aposta não é menor que o bring-in nem maior que o pote
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    Então o pote é de 45
    E o jogador 1 só pode desistir, pedir mesa ou apostar de 10 a 45
    Quando o jogador 1 aposta <quantia>
    Então isso é recusado pela regra betting.pot-limit

    Exemplos:
      | # | quantia |
      | 1 | 9       |
      | 2 | 46      |

  @id:pot-limit-raise-range @betting.pot-limit
  Esquema do Cenário: Diante de uma só aposta, o maior aumento é para três vezes essa aposta mais o pote anterior a ela
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta <aposta>
    Então o jogador 2 só pode <opções>

    Exemplos:
      | # | aposta | opções                                                         |
      | 1 | 10     | desistir, pagar 10 ou aumentar para qualquer valor de 20 a 75  |
      | 2 | 20     | desistir, pagar 20 ou aumentar para qualquer valor de 40 a 105 |
      | 3 | 45     | desistir, pagar 45 ou aumentar para qualquer valor de 90 a 180 |

  @id:pot-limit-raise-too-large @betting.pot-limit
  Cenário: O aumento de exatamente o pote vale, e uma ficha a mais é recusada
    Dado que o bring-in é 20
    E que o número de jogadores é 4, com 1.000 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣ 2♠
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥ 4♦
    Então o pote é de 100
    Quando o jogador 1 aposta 50
    E o jogador 2 aumenta para 251
    Então isso é recusado pela regra betting.pot-limit
    Quando o jogador 2 aumenta para 250
    Então o último lance de aposta foi um aumento

  @id:pot-limit-counts-callers @betting.pot-limit
  Cenário: Cada jogador que paga faz crescer o aumento máximo
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 20
    E o jogador 2 paga
    Então o jogador 3 só pode desistir, pagar 20 ou aumentar para qualquer valor de 40 a 125

  @id:pot-limit-chips-already-in @betting.pot-limit @betting.pot-limit-raise
  Cenário: Quem já apostou só soma ao pote o que lhe falta para pagar
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 20
    E o jogador 2 aumenta para 60
    E o jogador 3 desiste
    Então o pote é de 125
    E o jogador 1 só pode desistir, pagar 60 ou aumentar para qualquer valor de 100 a 225

  @id:pot-raised-three-times @betting.pot-limit @betting.pot-limit-raise
  Cenário: Três jogadores aumentam no valor do pote, um após o outro, e o último é o do bring-in
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 10 ou aumentar para qualquer valor de 20 a 45
    Quando o jogador 1 aumenta para 45
    Então o jogador 2 só pode desistir, pagar 45 ou aumentar para qualquer valor de 80 a 160
    Quando o jogador 2 aumenta para 160
    Então o jogador 3 só pode desistir, pagar 160 ou aumentar para qualquer valor de 275 a 540

  @id:pot-limit-raise-too-small @betting.pot-limit-raise
  Cenário: No pot limit, o aumento deve acrescentar ao menos o que o anterior acrescentou
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 19
    Então isso é recusado pela regra betting.pot-limit-raise
    Quando o jogador 1 aumenta para 30
    E o jogador 2 aumenta para 49
    Então isso é recusado pela regra betting.pot-limit-raise
    Quando o jogador 2 aumenta para 50
    Então o último lance de aposta foi um aumento

  @id:pot-limit-has-no-cap @betting.pot-limit-raise
  Cenário: O pot limit não tem limite de aumentos
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 20
    E o jogador 2 aumenta para 30
    E o jogador 3 aumenta para 40
    E o jogador 1 aumenta para 50
    E o jogador 2 aumenta para 60
    Então o jogador 3 só pode desistir, pagar 60 ou aumentar para qualquer valor de 70 a 245

  @id:pot-limit-and-the-stack @betting.pot-limit
  Esquema do Cenário: O máximo que o jogador pode apostar é o pote ou o stack, o que for menor
    Dado que os stacks são <stacks>
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    Então o jogador 1 só pode <jogadas>
    Quando o jogador 1 aposta <máximo>
    Então o último lance de aposta foi uma aposta

    Exemplos:
      | # | máximo | stacks            | jogadas                                    |
      | 1 | 44     | 59, 1.000 e 1.000 | desistir, pedir mesa ou apostar de 10 a 44 |
      | 2 | 45     | 60, 1.000 e 1.000 | desistir, pedir mesa ou apostar de 10 a 45 |
      | 3 | 45     | 61, 1.000 e 1.000 | desistir, pedir mesa ou apostar de 10 a 45 |

  @id:pot-limit-counts-every-pot @betting.pot-limit
  Cenário: O pote principal e o pote paralelo são contados juntos para a aposta máxima
    Dado que os stacks são 1.000, 1.000 e 15
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 vai all-in com 10
    E o jogador 1 aumenta para 30
    E o jogador 2 paga
    E a quarta rua traz Q♠ 7♦ 5♥
    Então os potes são de 45 e 40
    E o jogador 1 só pode desistir, pedir mesa ou apostar de 10 a 85
    Quando o jogador 1 aposta 86
    Então isso é recusado pela regra betting.pot-limit

  @id:pot-limit-before-the-rake @betting.pot-limit
  Cenário: O rake não diminui a aposta máxima
    Dado que o rake é de 10%, até 4
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar de 10 a 45
    Quando o jogador 1 aposta 45
    E o jogador 2 desiste
    E o jogador 3 desiste
    Então a casa retira 4

  @id:pot-rounded-up @betting.pot-rounding
  Esquema do Cenário: A mesa que conta o pote em unidades arredonda-o para cima para a aposta máxima
    Dado que o pote é contado em unidades de 25
    E que o bring-in é <bring-in>
    E que o número de jogadores é 4, com 1.000 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣ 2♠
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥ 4♦
    Então o pote é de <pote>
    E o jogador 1 só pode <jogadas>
    Quando o jogador 1 aposta <máximo>
    Então o último lance de aposta foi uma aposta

    Exemplos:
      | # | bring-in | pote | máximo | jogadas                                     |
      | 1 | 13       | 72   | 75     | desistir, pedir mesa ou apostar de 13 a 75  |
      | 2 | 14       | 76   | 100    | desistir, pedir mesa ou apostar de 14 a 100 |

  @id:round-pot-stays @betting.pot-limit
  Cenário: O pote que já tem um número inteiro de unidades não é arredondado
    Dado que o pote é contado em unidades de 15
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar de 10 a 45
    Quando o jogador 1 aposta 45
    Então o pote é de 90

  @id:pot-rounded-after-the-call @betting.pot-rounding
  Cenário: O valor a pagar é somado antes de o pote ser arredondado, e ele próprio não é arredondado
    Dado que o pote é contado em unidades de 25
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 20
    Então o jogador 2 só pode desistir, pagar 20 ou aumentar para qualquer valor de 40 a 120
    Quando o jogador 2 aumenta para 120
    Então o pote é de 185

  @id:antes-rounded-up @betting.pot-rounding
  Cenário: Os antes também são arredondados para cima, para quem abre com uma aposta em vez do bring-in
    Dado que o pote é contado em unidades de 25
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 só pode fazer o bring-in de 10 ou apostar de 10 a 25
    Quando o jogador 3 aposta 25
    Então o pote é de 40

  @id:pot-limit-raise-over-short-all-in @all-in.pot-limit-reopening
  Cenário: No pot limit não se completa o all-in curto: soma-se a ele um aumento inteiro
    Dado que o ante é 20
    E que os stacks são 1.000, 200 e 1.000
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 100
    E o jogador 2 vai all-in com 140
    Então o jogador 3 só pode desistir, pagar 140 ou aumentar para qualquer valor de 240 a 700

  @id:pot-limit-no-half-bet-rule @all-in.pot-limit-reopening
  Cenário: O all-in pouco abaixo de um aumento inteiro não reabre as apostas no pot limit
    Dado que os stacks são 1.000, 54 e 1.000
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 20
    E o jogador 2 vai all-in com 39
    E o jogador 3 paga
    Então o jogador 1 só pode desistir ou pagar 39
    Quando o jogador 1 aumenta para 59
    Então isso é recusado pela regra all-in.pot-limit-reopening

  @id:pot-limit-full-all-in @betting.pot-limit-raise
  Cenário: O all-in de exatamente um aumento inteiro reabre as apostas no pot limit
    Dado que os stacks são 1.000, 55 e 1.000
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 20
    E o jogador 2 vai all-in com 40
    E o jogador 3 paga
    Então o jogador 1 só pode desistir, pagar 40 ou aumentar para qualquer valor de 60 a 205

  @id:pot-limit-reopened-for-one @all-in.pot-limit-reopening
  Cenário: Depois de um aumento e de um all-in curto, quem apostou pode voltar a aumentar, mas quem aumentou não pode
    Dado que o ante é 20
    E que os stacks são 2.000, 2.000 e 310
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 100
    E o jogador 2 aumenta para 200
    E o jogador 3 vai all-in com 250
    Então o jogador 1 só pode desistir, pagar 250 ou aumentar para qualquer valor de 350 a 1.130
    Quando o jogador 1 paga
    Então o jogador 2 só pode desistir ou pagar 250

  @id:pot-limit-all-ins-add-up @all-in.pot-limit-reopening
  Esquema do Cenário: No pot limit, os all-ins curtos reabrem as apostas quando, somados, formam um aumento inteiro
    Dado que os stacks são <stacks>
    Quando a terceira rua traz K♦ 9♥ 3♣ 2♠
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥ 4♦
    E o jogador 1 aposta 20
    E o jogador 2 vai all-in com 30
    E o jogador 3 vai all-in com <all-in>
    E o jogador 4 paga
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | all-in | opções                                                         | stacks                |
      | 1 | 39     | desistir ou pagar 39                                           | 1.000, 45, 54 e 1.000 |
      | 2 | 40     | desistir, pagar 40 ou aumentar para qualquer valor de 60 a 250 | 1.000, 45, 55 e 1.000 |

  @id:pot-limit-bet-for-less @all-in.pot-limit-reopening
  Cenário: Só quem ainda não agiu pode aumentar sobre um all-in menor que a aposta mínima
    Dado que os stacks são 1.000, 21 e 1.000
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 pede mesa
    E o jogador 2 vai all-in com 6
    Então o jogador 3 só pode desistir, pagar 6 ou aumentar para qualquer valor de 16 a 63
    Quando o jogador 3 paga
    Então o jogador 1 só pode desistir ou pagar 6

  @id:pot-limit-in-other-games @betting.pot-limit
  Esquema do Cenário: No pot limit, aposta-se do mesmo modo em todos os jogos de stud
    Dado que o jogo é <jogo> em pot limit
    Quando a <rua inicial> traz <cartas abertas>
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 10 ou aumentar para qualquer valor de 20 a 45
    Quando todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz 4♠ 7♦ 5♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar de 10 a 45
    Quando o jogador 1 aposta 30
    Então o jogador 2 só pode desistir, pagar 30 ou aumentar para qualquer valor de 60 a 135

    Exemplos:
      | # | jogo                 | rua inicial  | cartas abertas | rua seguinte |
      | 1 | stud de cinco cartas | segunda rua  | K♦ 9♥ 3♣       | terceira rua |
      | 2 | razz                 | terceira rua | 3♣ 9♥ K♦       | quarta rua   |
      | 3 | stud hi-lo           | terceira rua | K♦ 9♥ 3♣       | quarta rua   |
