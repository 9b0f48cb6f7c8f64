# language: pt
# Gerado a partir de features/en/14-all-in.feature e dos catálogos. Não edite.
Funcionalidade: All-ins curtos no limite fixo

  @id:call-for-less @all-in.table-stakes
  Esquema do Cenário: Quem não consegue igualar a aposta pode pagar com o que tem
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 8 e 100
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    Então o jogador 2 só pode desistir ou pagar 7
    Quando o jogador 2 paga
    E o jogador 3 paga
    Então os potes são de 24 e 6

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:half-a-bet-reopens @all-in.half-bet @all-in.reopening
  Esquema do Cenário: O all-in de meia aposta ou mais reabre as apostas
    Dado que o jogo é <jogo> com apostas de 800/1.600
    E que o ante é 150
    E que o bring-in é 250
    E que os stacks são 5.000, 1.495 e 5.000
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 800
    E o jogador 2 vai all-in com 1.345
    E o jogador 3 paga
    Então o jogador 1 só pode desistir, pagar 1.345 ou aumentar para 2.145

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:under-half-is-completed @all-in.half-bet
  Esquema do Cenário: O all-in de menos de meia aposta é completado, e não aumentado
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o bring-in é 2
    E que os stacks são 4, 100 e 100
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    Então o jogador 2 só pode desistir, pagar 3 ou completar para 10

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:half-bet-border @all-in.half-bet
  Esquema do Cenário: Exatamente meia aposta já conta como aposta
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que os stacks são <stacks>
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com <all-in>
    Então o jogador 3 só pode <opções>

    Exemplos:
      | # | stacks        | all-in | opções                                  |
      | 1 | 100, 12 e 100 | 11     | desistir, pagar 11 ou completar para 20 |
      | 2 | 100, 15 e 100 | 14     | desistir, pagar 14 ou completar para 20 |
      | 3 | 100, 16 e 100 | 15     | desistir, pagar 15 ou aumentar para 25  |
      | 4 | 100, 20 e 100 | 19     | desistir, pagar 19 ou aumentar para 29  |

  @id:all-in-over-bring-in @all-in.half-bet @all-in.reopening
  Cenário: Havendo só o bring-in, o all-in curto é medido a partir de zero
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que o bring-in é 3
    E que os stacks são 7, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 6
    Então o jogador 2 só pode desistir, pagar 6 ou aumentar para 16
    Quando o jogador 2 paga
    Então o jogador 3 só pode desistir, pagar 6 ou aumentar para 16

  @id:under-half-does-not-reopen @all-in.half-bet @all-in.reopening
  Esquema do Cenário: Menos de meia aposta não reabre as apostas
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 15 e 100
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com 14
    E o jogador 3 paga
    E o jogador 1 aumenta para 20
    Então isso é recusado pela regra all-in.reopening
    E o jogador 1 só pode desistir ou pagar 14

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:checker-faces-small-all-in @all-in.half-bet
  Cenário: Quem pediu mesa só aumenta um all-in pequeno depois de ele ser completado
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 10 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 pede mesa
    E o jogador 2 vai all-in com 4
    E o jogador 3 completa para 10
    Então o jogador 1 só pode desistir, pagar 10 ou aumentar para 20

  @id:limit-all-ins-add-up @all-in.half-bet @all-in.reopening
  Cenário: Dois all-ins pequenos podem somar meia aposta
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 14, 100 e 17
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com 13
    E o jogador 3 paga
    E o jogador 4 vai all-in com 16
    Então o jogador 1 só pode desistir, pagar 16 ou aumentar para 26
    Quando o jogador 1 paga
    Então o jogador 3 só pode desistir ou pagar 16

  @id:full-all-in-is-a-plain-bet @betting.fixed-limit
  Cenário: O all-in de uma aposta inteira é aumentado como qualquer aposta
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que os stacks são 11, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 10
    E o jogador 2 aumenta para 25
    Então isso é recusado pela regra betting.fixed-limit
    E o jogador 2 só pode desistir, pagar 10 ou aumentar para 20

  @id:half-bet-counts-toward-cap @all-in.half-bet @betting.cap
  Cenário: O all-in de meia aposta conta para o limite de aumentos
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que os stacks são 36, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 aumenta para 20
    E o jogador 3 aumenta para 30
    E o jogador 1 vai all-in com 35
    Então o jogador 2 só pode desistir ou pagar 35

  @id:option-reopening @all-in.half-bet
  Esquema do Cenário: A casa pode exigir um aumento inteiro para reabrir as apostas
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa reopening é <valor>
    E que o ante é 1
    E que os stacks são 100, 18 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com 17
    E o jogador 3 paga
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | valor      | opções                                 |
      | 1 | half-bet   | desistir, pagar 17 ou aumentar para 27 |
      | 2 | full-raise | desistir ou pagar 17                   |

  @id:nobody-to-raise @all-in.no-opponent
  Esquema do Cenário: Com todos os adversários all-in, não há aumento nem mais apostas
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que os stacks são 11 e 100
    Quando a <rua inicial> traz K♦ 3♣
    E o jogador 2 faz o bring-in
    E o jogador 1 vai all-in com 10
    E o jogador 2 aumenta para 20
    Então isso é recusado pela regra all-in.no-opponent
    Quando o jogador 2 paga
    E a <rua seguinte> traz Q♠ 5♥
    Então a rodada de apostas terminou
    E o pote é de 22

    Exemplos:
      | # | jogo                 | rua inicial  | rua seguinte |
      | 1 | stud de sete cartas  | terceira rua | quarta rua   |
      | 2 | stud de cinco cartas | segunda rua  | terceira rua |

  @id:just-enough-to-call @all-in.table-stakes
  Cenário: Quem só tem o bastante para pagar não pode aumentar
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 11 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    Então o jogador 2 só pode desistir ou pagar 10
    Quando o jogador 2 paga
    Então o jogador 3 só pode desistir, pagar 10 ou aumentar para 20
    E os stacks passam a ser 89, 0 e 94

  @id:exactly-half-reopens @all-in.reopening
  Cenário: Exatamente meia aposta basta para reabrir as apostas
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 16 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com 15
    E o jogador 3 paga
    Então o jogador 1 só pode desistir, pagar 15 ou aumentar para 25

  @id:all-ins-make-a-full-raise @all-in.half-bet
  Cenário: Onde só um aumento inteiro reabre as apostas, dois all-ins curtos podem somar esse aumento
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa reopening é full-raise
    E que o ante é 1
    E que os stacks são 100, 16, 21 e 100
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com 15
    E o jogador 3 vai all-in com 20
    E o jogador 4 paga
    Então o jogador 1 só pode desistir, pagar 20 ou aumentar para 30

  @id:completion-always-reopens @all-in.half-bet
  Cenário: Completar um all-in pequeno reabre as apostas, embora acrescente menos que uma aposta inteira
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa reopening é full-raise
    E que o ante é 1
    E que os stacks são 10, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 vai all-in com 4
    E o jogador 2 paga
    E o jogador 3 completa para 10
    Então o jogador 2 só pode desistir, pagar 10 ou aumentar para 20
