# language: pt
# Gerado a partir de features/en/42-spread-limit.feature e dos catálogos. Não edite.
Funcionalidade: Spread limit

  Contexto:
    Dado que o jogo é stud de sete cartas em spread limit de 2 a 10
    E que o número de jogadores é 3, com 100 para cada um

  @id:whole-spread-limit-hand @table.spread @bring-in.spread-limit @betting.spread-limit @pot.best-hand
  Cenário: Uma mão inteira de spread limit
    Dado que o jogo é stud de sete cartas em spread limit de 1 a 5
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣ 5♦
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 3
    E o jogador 2 paga
    E o jogador 3 paga
    E a quarta rua é dada
    E o jogador 2 aposta 2
    E o jogador 3 desiste
    E o jogador 1 aumenta para 7
    E o jogador 2 paga
    E a quinta rua é dada
    E o jogador 2 pede mesa
    E o jogador 1 aposta 5
    E o jogador 2 paga
    E a sexta rua é dada
    E o jogador 2 pede mesa
    E o jogador 1 pede mesa
    E a sétima rua é dada
    E o jogador 2 aposta 1
    E o jogador 1 paga
    E todas as mãos são mostradas
    Então o jogador 1 ganha 35
    E os stacks passam a ser 119, 84 e 97

  @id:spread-forced-bets @table.spread @bring-in.spread-limit
  Esquema do Cenário: Se a mesa não anunciar outros valores, não há ante e o bring-in é a aposta mínima
    Dado que o jogo é <jogo> em spread limit de <mínimo> a <máximo>
    Quando os jogadores põem os antes
    Então o ante é 0 e o bring-in é <mínimo>
    E o pote é de 0

    Exemplos:
      | # | jogo                 | mínimo | máximo |
      | 1 | stud de sete cartas  | 1      | 5      |
      | 2 | stud de cinco cartas | 10     | 20     |
      | 3 | razz                 | 2      | 10     |
      | 4 | stud hi-lo           | 5      | 5      |

  @id:spread-posted-ante @table.spread @ante.everyone
  Cenário: A mesa de spread limit pode anunciar um ante e um bring-in menor
    Dado que o ante é 1
    E que o bring-in é 1
    Quando os jogadores põem os antes
    Então o ante é 1 e o bring-in é 1
    E o pote é de 3

  @id:spread-in-order @table.spread
  Esquema do Cenário: A faixa começa acima de zero, e o seu máximo não fica abaixo do seu mínimo
    Dado que o jogo é stud de sete cartas em spread limit de <mínimo> a <máximo>
    Quando os jogadores põem os antes
    Então isso é recusado pela regra table.spread

    Exemplos:
      | # | mínimo | máximo |
      | 1 | 5      | 4      |
      | 2 | 0      | 5      |

  @id:spread-bring-in-too-large @bring-in.spread-limit
  Cenário: O bring-in não pode passar do máximo da faixa
    Dado que o bring-in é 11
    Quando os jogadores põem os antes
    Então isso é recusado pela regra bring-in.spread-limit

  @id:spread-bring-in-is-a-bet @bring-in.spread-limit
  Esquema do Cenário: O bring-in dentro da faixa é a primeira aposta, e ir além dele é aumentar
    Dado que o bring-in é <bring-in>
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | bring-in | opções                                                      |
      | 1 | 2        | desistir, pagar 2 ou aumentar para qualquer valor de 4 a 12 |
      | 2 | 3        | desistir, pagar 3 ou aumentar para qualquer valor de 6 a 13 |
      | 3 | 10       | desistir, pagar 10 ou aumentar para 20                      |

  @id:spread-bring-in-completed @bring-in.spread-limit
  Esquema do Cenário: O bring-in abaixo da faixa é completado até qualquer valor dentro dela
    Dado que o bring-in é 1
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 1 ou completar para qualquer valor de 2 a 10
    Quando o jogador 1 completa para <quantia>
    Então o último lance de aposta foi um complemento
    E o jogador 2 só pode <opções>

    Exemplos:
      | # | quantia | opções                                                       |
      | 1 | 2       | desistir, pagar 2 ou aumentar para qualquer valor de 4 a 12  |
      | 2 | 7       | desistir, pagar 7 ou aumentar para qualquer valor de 14 a 17 |
      | 3 | 10      | desistir, pagar 10 ou aumentar para 20                       |

  @id:spread-completion-reopens @bring-in.spread-limit
  Cenário: Mesmo depois do menor complemento, quem pagou o bring-in pode aumentar
    Dado que o bring-in é 1
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 completa para 2
    Então o jogador 3 só pode desistir, pagar 2 ou aumentar para qualquer valor de 4 a 12
    Quando o jogador 3 paga
    Então o jogador 1 só pode desistir, pagar 2 ou aumentar para qualquer valor de 4 a 12

  @id:spread-completion-out-of-range @betting.spread-limit
  Esquema do Cenário: O próprio complemento deve ficar dentro da faixa
    Dado que o jogo é stud de sete cartas em spread limit de 4 a 10
    E que o bring-in é 2
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para <quantia>
    Então isso é recusado pela regra betting.spread-limit

    Exemplos:
      | # | quantia |
      | 1 | 3       |
      | 2 | 11      |

  @id:spread-opens-for-more @bring-in.full-bet
  Esquema do Cenário: Quem deve fazer o bring-in pode abrir com mais, até o máximo da faixa
    Dado que o bring-in é <bring-in>
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 só pode <opções>
    Quando o jogador 3 aposta 6
    Então o jogador 1 só pode desistir, pagar 6 ou aumentar para qualquer valor de 12 a 16

    Exemplos:
      | # | bring-in | opções                                                           |
      | 1 | 2        | fazer o bring-in de 2 ou apostar de 2 a 10                       |
      | 2 | 4        | fazer o bring-in de 4 ou apostar de 4 a 10                       |
      | 3 | 1        | fazer o bring-in de 1 ou completar para qualquer valor de 2 a 10 |

  @id:spread-all-in-over-bring-in @all-in.spread-reopening
  Cenário: O all-in acima do bring-in, mas abaixo da faixa, ainda não é aposta
    Dado que o jogo é stud de sete cartas em spread limit de 4 a 10
    E que o bring-in é 1
    E que os stacks são 3, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    Então o jogador 2 só pode desistir, pagar 3 ou completar para qualquer valor de 4 a 10
    Quando o jogador 2 paga
    Então o jogador 3 só pode desistir ou pagar 3

  @id:spread-bring-in-only-called @bring-in.no-option
  Cenário: No spread limit, o bring-in que é apenas pago não volta a falar para aumentar
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 paga
    Então a rodada de apostas terminou
    E o pote é de 6

  @id:spread-nobody-calls @pot.uncalled-bet
  Cenário: Sem ante, o bring-in que ninguém paga não ganha nada
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 desiste
    Então o jogador 3 recebe de volta 2
    E os stacks passam a ser 100, 100 e 100

  @id:spread-on-every-street @betting.spread-limit
  Esquema do Cenário: A faixa é a mesma em todas as ruas, com ou sem par aberto
    Dado que o regulamento é roberts
    E que o jogador 1 vai receber 2♠ 6♥ K♦ K♠ 7♣ 4♥ 2♦
    E que o jogador 2 vai receber 6♦ 6♣ 9♥ 8♥ A♥ 5♥ J♥
    E que o jogador 3 vai receber 10♣ J♠ 3♣ 5♦ 8♠ Q♦ 9♣
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então o jogador 1 só pode desistir, pedir mesa ou apostar de 2 a 10
    Quando o jogador 1 aposta 7
    Então o último lance de aposta foi uma aposta

    Exemplos:
      | # | rua        |
      | 1 | quarta rua |
      | 2 | quinta rua |
      | 3 | sétima rua |

  @id:spread-bet-out-of-range @betting.spread-limit
  Esquema do Cenário: A aposta fora da faixa é recusada
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta <quantia>
    Então isso é recusado pela regra betting.spread-limit

    Exemplos:
      | # | quantia |
      | 1 | 1       |
      | 2 | 11      |

  @id:spread-raise-range @betting.spread-limit
  Esquema do Cenário: O aumento acrescenta ao menos o valor da aposta, e não mais que o máximo da faixa
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta <aposta>
    Então o jogador 2 só pode <opções>

    Exemplos:
      | # | aposta | opções                                                       |
      | 1 | 2      | desistir, pagar 2 ou aumentar para qualquer valor de 4 a 12  |
      | 2 | 9      | desistir, pagar 9 ou aumentar para qualquer valor de 18 a 19 |
      | 3 | 10     | desistir, pagar 10 ou aumentar para 20                       |

  @id:spread-second-raise @betting.spread-raise @betting.spread-limit
  Cenário: O segundo aumento deve acrescentar ao menos o que o primeiro acrescentou
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 3
    E o jogador 2 aumenta para 10
    E o jogador 3 aumenta para 16
    Então isso é recusado pela regra betting.spread-raise
    Quando o jogador 3 aumenta para 21
    Então isso é recusado pela regra betting.spread-limit
    E o jogador 3 só pode desistir, pagar 10 ou aumentar para qualquer valor de 17 a 20

  @id:spread-starts-afresh @betting.spread-raise
  Cenário: Um aumento grande não eleva a aposta mínima da rodada seguinte
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 12
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar de 2 a 10

  @id:spread-cap @betting.cap
  Cenário: O spread limit tem limite de aumentos, e o bring-in dentro da faixa conta para ele
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 4
    E o jogador 2 aumenta para 7
    E o jogador 3 aumenta para 12
    Então o jogador 1 só pode desistir ou pagar 12
    Quando o jogador 1 aumenta para 20
    Então isso é recusado pela regra betting.cap

  @id:spread-cap-after-completion @betting.cap
  Esquema do Cenário: O bring-in abaixo da faixa não conta para o limite de aumentos
    Dado que o regulamento é <regulamento>
    E que o bring-in é 1
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 2
    E o jogador 2 aumenta para 4
    E o jogador 3 aumenta para 6
    E o jogador 1 aumenta para 8
    Então o jogador 2 só pode <opções>

    Exemplos:
      | # | regulamento    | opções                                                       |
      | 1 | as-written     | desistir ou pagar 8                                          |
      | 2 | wsop-live-2024 | desistir, pagar 8 ou aumentar para qualquer valor de 10 a 18 |

  @id:spread-heads-up @betting.heads-up
  Esquema do Cenário: A regra do limite de aumentos com dois jogadores vale também no spread limit
    Dado que a opção da casa heads-up-cap é <valor>
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 4
    E o jogador 2 desiste
    E o jogador 3 aumenta para 6
    E o jogador 1 aumenta para 8
    Então o jogador 3 só pode <opções>

    Exemplos:
      | # | valor             | opções                                                       |
      | 1 | stays             | desistir ou pagar 8                                          |
      | 2 | lifted-before-cap | desistir, pagar 8 ou aumentar para qualquer valor de 10 a 18 |
      | 3 | lifted-from-start | desistir ou pagar 8                                          |

  @id:spread-capped-streets @betting.capped-streets
  Cenário: No spread limit, a casa pode restringir o limite de aumentos à última rua
    Dado que a opção da casa capped-streets é last
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 4
    E o jogador 2 aumenta para 6
    E o jogador 3 aumenta para 8
    Então o jogador 1 só pode desistir, pagar 8 ou aumentar para qualquer valor de 10 a 18

  @id:spread-short-stack @all-in.table-stakes
  Esquema do Cenário: Um stack curto só pode aumentar o que tem, mesmo que seja menos que um aumento inteiro
    Dado que os stacks são <stacks>
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 6
    Então o jogador 2 só pode <opções>
    Quando o jogador 2 aumenta para 16
    Então isso é recusado pela regra all-in.table-stakes

    Exemplos:
      | # | opções                                                       | stacks        |
      | 1 | desistir, pagar 6 ou aumentar para qualquer valor de 12 a 15 | 100, 17 e 100 |
      | 2 | desistir, pagar 6 ou aumentar para 9                         | 100, 11 e 100 |

  @id:spread-raise-over-short-all-in @all-in.spread-reopening
  Cenário: O aumento é somado ao all-in curto
    Dado que os stacks são 100, 11 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 6
    E o jogador 2 vai all-in com 9
    Então o último lance de aposta foi um all-in curto
    E o jogador 3 só pode desistir, pagar 9 ou aumentar para qualquer valor de 15 a 19

  @id:spread-no-half-bet-rule @all-in.spread-reopening
  Cenário: O all-in pouco abaixo de um aumento inteiro não reabre as apostas no spread limit
    Dado que os stacks são 100, 13 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 6
    E o jogador 2 vai all-in com 11
    E o jogador 3 paga
    Então o jogador 1 só pode desistir ou pagar 11
    Quando o jogador 1 aumenta para 17
    Então isso é recusado pela regra all-in.spread-reopening

  @id:spread-full-all-in @betting.spread-raise
  Cenário: O all-in de exatamente um aumento inteiro reabre as apostas no spread limit
    Dado que os stacks são 100, 14 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 6
    E o jogador 2 vai all-in com 12
    E o jogador 3 paga
    Então o jogador 1 só pode desistir, pagar 12 ou aumentar para qualquer valor de 18 a 22

  @id:spread-all-ins-add-up @all-in.spread-reopening
  Esquema do Cenário: Dois all-ins curtos reabrem as apostas se, somados, formam um aumento inteiro
    Dado que os stacks são <stacks>
    Quando a terceira rua traz K♦ 9♥ 3♣ 2♠
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥ 4♦
    E o jogador 1 aposta 6
    E o jogador 2 vai all-in com 9
    E o jogador 3 vai all-in com <all-in>
    E o jogador 4 paga
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | all-in | opções                                                        | stacks            |
      | 1 | 11     | desistir ou pagar 11                                          | 100, 11, 13 e 100 |
      | 2 | 12     | desistir, pagar 12 ou aumentar para qualquer valor de 18 a 22 | 100, 11, 14 e 100 |

  @id:spread-all-in-below-least @all-in.spread-reopening
  Esquema do Cenário: O all-in menor que a aposta mínima pode ser completado até qualquer valor dentro da faixa
    Dado que o jogo é stud de sete cartas em spread limit de 4 a 10
    E que os stacks são 7, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 vai all-in com 3
    Então o jogador 2 só pode desistir, pagar 3 ou completar para qualquer valor de 4 a 10
    Quando o jogador 2 completa para <quantia>
    Então o último lance de aposta foi um complemento
    E o jogador 3 só pode <opções>

    Exemplos:
      | # | quantia | opções                                                      |
      | 1 | 4       | desistir, pagar 4 ou aumentar para qualquer valor de 8 a 14 |
      | 2 | 10      | desistir, pagar 10 ou aumentar para 20                      |

  @id:spread-checker-faces-all-in @all-in.spread-reopening
  Cenário: Quem pediu mesa não pode aumentar sobre um all-in menor que a aposta mínima
    Dado que o jogo é stud de sete cartas em spread limit de 4 a 10
    E que os stacks são 100, 7 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 pede mesa
    E o jogador 2 vai all-in com 3
    E o jogador 3 paga
    Então o jogador 1 só pode desistir ou pagar 3

  @id:spread-completed-all-in-reopens @all-in.spread-reopening
  Cenário: Completar um all-in curto reabre as apostas para quem o tinha pago
    Dado que o jogo é stud de sete cartas em spread limit de 4 a 10
    E que os stacks são 7, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 vai all-in com 3
    E o jogador 2 paga
    E o jogador 3 completa para 4
    Então o jogador 2 só pode desistir, pagar 4 ou aumentar para qualquer valor de 8 a 14

  @id:spread-short-all-in-and-cap @all-in.spread-reopening @betting.cap
  Cenário: No spread limit, o all-in curto não conta para o limite de aumentos
    Dado que os stacks são 100, 100, 17 e 100
    E que a opção da casa heads-up-cap é stays
    Quando a terceira rua traz K♦ 9♥ 3♣ 2♠
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥ 4♦
    E o jogador 1 aposta 4
    E o jogador 2 aumenta para 10
    E o jogador 3 vai all-in com 15
    E o jogador 4 aumenta para 21
    E o jogador 1 aumenta para 27
    Então o jogador 2 só pode desistir ou pagar 27

  @id:spread-short-bring-in @bring-in.short
  Cenário: No spread limit, o bring-in incompleto não muda nem o valor a pagar nem o aumento
    Dado que os stacks são 100, 100 e 1
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 vai all-in com 1
    Então o jogador 1 só pode desistir, pagar 2 ou aumentar para qualquer valor de 4 a 12

  @id:spread-in-other-games @betting.spread-limit
  Esquema do Cenário: No spread limit, aposta-se do mesmo modo em todos os jogos de stud
    Dado que o jogo é <jogo> em spread limit de 1 a 5
    Quando a <rua inicial> traz <cartas abertas>
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 1 ou aumentar para qualquer valor de 2 a 6
    Quando todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz 4♠ 7♦ 5♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar de 1 a 5
    Quando o jogador 1 aposta 3
    Então o jogador 2 só pode desistir, pagar 3 ou aumentar para qualquer valor de 6 a 8

    Exemplos:
      | # | jogo                 | rua inicial  | cartas abertas | rua seguinte |
      | 1 | stud de cinco cartas | segunda rua  | K♦ 9♥ 3♣       | terceira rua |
      | 2 | razz                 | terceira rua | 3♣ 9♥ K♦       | quarta rua   |
      | 3 | stud hi-lo           | terceira rua | K♦ 9♥ 3♣       | quarta rua   |
