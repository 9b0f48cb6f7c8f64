# language: pt
# Gerado a partir de features/en/37-high-low-pots.feature e dos catálogos. Não edite.
Funcionalidade: A divisão do pote entre o high e o low

  Contexto:
    Dado que o jogo é stud hi-lo com apostas de 10/20
    E que o ante é 1
    E que o bring-in é 3
    E que o número de jogadores é 3, com 200 para cada um

  @id:whole-stud-8-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.high-low
  Cenário: Uma mão inteira de stud hi-lo
    Dado que o jogador 1 vai receber K♠ 9♦ K♦ 10♣ 9♣ J♥ 4♠
    E que o jogador 2 vai receber 2♦ 4♥ 6♠ A♣ 7♣ Q♦ J♠
    E que o jogador 3 vai receber 5♣ 8♠ 3♥ Q♥ 10♦
    Quando os jogadores põem os antes
    E a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 paga
    E a quarta rua é dada
    E o jogador 2 pede mesa
    E o jogador 3 pede mesa
    E o jogador 1 aposta 10
    E o jogador 2 paga
    E o jogador 3 paga
    E a quinta rua é dada
    E o jogador 2 aposta 20
    E o jogador 3 desiste
    E o jogador 1 paga
    E a sexta rua é dada
    E o jogador 2 aposta 20
    E o jogador 1 paga
    E a sétima rua é dada
    E o jogador 2 aposta 20
    E o jogador 1 paga
    Então o pote é de 183
    Quando o jogador 2 mostra
    E o jogador 1 mostra
    Então os jogadores ganham 92, 91 e 0
    E os stacks passam a ser 211, 210 e 179

  @id:whole-stud-8-hand-scooped @bring-in.lowest-card @opening.best-board @pot.scoop
  Cenário: Uma mão inteira em que uma sequência baixa ganha as duas metades
    Dado que o jogador 1 vai receber Q♠ Q♦ J♣ 8♥ J♦ 2♠ 9♥
    E que o jogador 2 vai receber 3♦ 4♥ 5♠ 7♣ K♥ 6♦ 10♣
    E que o jogador 3 vai receber 9♣ K♠ 2♥
    Quando os jogadores põem os antes
    E a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 desiste
    E a quarta rua é dada
    E o jogador 1 aposta 10
    E o jogador 2 paga
    E a quinta rua é dada
    E o jogador 1 aposta 20
    E o jogador 2 paga
    E a sexta rua é dada
    E o jogador 1 aposta 20
    E o jogador 2 aumenta para 40
    E o jogador 1 paga
    E a sétima rua é dada
    E o jogador 1 pede mesa
    E o jogador 2 aposta 20
    E o jogador 1 paga
    E o jogador 2 mostra
    E o jogador 1 mostra
    Então o jogador 2 ganha 206
    E os stacks passam a ser 99, 305 e 196

  @id:whole-stud-8-hand-quartered @bring-in.suit-order @opening.best-board @pot.quartering
  Cenário: Uma mão inteira em que dois lows iguais recebem, cada um, menos do que puseram
    Dado que o ante é 2
    E que o jogador 1 vai receber K♠ K♥ 9♣ 9♦ J♥ K♦ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ Q♥ 7♠ 10♣
    Quando os jogadores põem os antes
    E a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 paga
    E a quarta rua é dada
    E o jogador 1 aposta 10
    E o jogador 2 paga
    E o jogador 3 paga
    E a quinta rua é dada
    E o jogador 1 pede mesa
    E o jogador 2 aposta 20
    E o jogador 3 paga
    E o jogador 1 paga
    E a sexta rua é dada
    E o jogador 1 aposta 20
    E o jogador 2 paga
    E o jogador 3 paga
    E a sétima rua é dada
    E o jogador 1 aposta 20
    E o jogador 2 paga
    E o jogador 3 paga
    Então o pote é de 246
    Quando todas as mãos são mostradas
    Então os jogadores ganham 123, 62 e 61
    E os stacks passam a ser 241, 180 e 179

  @id:half-each-way @pot.high-low
  Esquema do Cenário: A melhor mão high ganha uma metade, e o melhor low, a outra
    Dado que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber <segunda>
    E que o jogador 3 vai receber <terceira>
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | segunda              | terceira              | ganhos   |
      | 1 | A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠ | 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 6 e 0 |
      | 2 | A♣ 2♥ 3♦ 7♣ 8♦ Q♦ J♠ | 3♥ 4♠ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 0 e 6 |
      | 3 | A♣ A♦ 3♦ 3♠ 4♥ 6♠ 7♣ | 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 6 e 0 |
      | 4 | A♣ 2♥ 3♦ 4♥ 9♠ Q♦ J♠ | 4♠ 5♣ 6♦ 7♥ 8♠ Q♥ 10♣ | 6, 0 e 6 |

  @id:no-low-high-takes-all @pot.no-low
  Esquema do Cenário: Sem low de oito ou melhor, a mão high ganha o pote inteiro
    Dado que o jogador 1 vai receber A♣ 2♦ 3♥ 4♠ 9♥ Q♦ J♠
    E que o jogador 2 vai receber K♠ K♥ 9♦ 9♣ J♥ 2♣ 5♦
    E que o jogador 3 vai receber <terceira>
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | terceira             | ganhos    |
      | 1 | 3♦ 4♥ 6♣ 7♦ 7♠ 3♣ Q♥ | 0, 12 e 0 |
      | 2 | 5♣ 6♦ 7♥ 8♠ 9♠ Q♥ K♣ | 0, 0 e 12 |

  @id:no-low-tied-highs @pot.no-low @pot.split
  Cenário: Sem low, mãos high iguais repartem o pote inteiro
    Dado que o jogador 1 vai receber 9♠ 10♥ J♦ Q♣ K♠ 2♣ 2♦
    E que o jogador 2 vai receber 9♥ 10♦ J♣ Q♠ K♥ 3♣ 3♠
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ 9♣ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6, 6 e 0

  @id:scoop-with-different-cards @pot.scoop
  Cenário: Uma só mão ganha as duas metades, com um conjunto diferente de cinco cartas para cada uma
    Dado que o jogador 1 vai receber A♥ 2♥ 4♣ 7♥ 6♦ K♥ J♥
    E que o jogador 2 vai receber Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    E que o jogador 3 vai receber A♣ 3♦ 5♣ 8♠ 6♠ K♦ 9♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 12, 0 e 0

  @id:ace-plays-both-ways @pot.scoop
  Esquema do Cenário: O mesmo ás é alto para uma metade e baixo para a outra
    Dado que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber <segunda>
    E que o jogador 3 vai receber 2♦ 3♦ 5♣ 7♠ 8♠ J♦ 9♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 0, 12 e 0

    Exemplos:
      | # | primeira              | segunda               |
      | 1 | K♠ K♦ Q♣ 9♠ 10♦ 3♣ 5♠ | A♥ A♣ 2♥ 4♣ 6♦ 7♥ J♥  |
      | 2 | K♠ Q♦ J♣ 9♠ 7♦ 3♣ 5♠  | A♥ 10♣ 2♥ 4♣ 6♦ 7♥ J♥ |

  @id:wheel-scoops @pot.scoop
  Cenário: A roda é ao mesmo tempo uma sequência e o melhor low
    Dado que o jogador 1 vai receber A♥ 2♣ 3♥ 4♣ 5♦ K♥ J♠
    E que o jogador 2 vai receber Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    E que o jogador 3 vai receber A♣ 2♦ 3♦ 4♠ 6♠ K♦ 9♥
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 12, 0 e 0

  @id:wheel-wins-low-only @pot.high-low
  Cenário: A sequência até o seis ganha da roda no high, e perde para ela no low
    Dado que o jogador 1 vai receber A♥ 2♣ 3♥ 4♣ 5♦ K♥ J♠
    E que o jogador 2 vai receber Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    E que o jogador 3 vai receber 2♦ 3♦ 4♠ 5♣ 6♠ K♦ 9♥
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6, 0 e 6

  @id:quartered-lows @pot.quartering
  Cenário: Dois lows iguais levam um quarto do pote cada um
    Dado que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ 7♠ 8♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6, 3 e 3

  @id:quartered-highs @pot.quartering
  Cenário: Duas mãos high iguais levam um quarto cada uma, e o low fica com a sua metade
    Dado que o jogador 1 vai receber 9♠ 10♥ J♦ Q♣ K♠ 2♣ 2♦
    E que o jogador 2 vai receber 9♥ 10♦ J♣ Q♠ K♥ 3♣ 3♠
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 3, 3 e 6

  @id:three-quarters @pot.quartering
  Esquema do Cenário: A mão que ganha uma metade e empata na outra leva três quartos
    Dado que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber <segunda>
    E que o jogador 3 vai receber K♥ K♦ 9♦ 9♣ J♥ 2♣ 3♠
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 9, 3 e 0

    Exemplos:
      | # | primeira             | segunda               |
      | 1 | A♣ 3♣ 4♣ 6♠ 7♣ Q♣ J♠ | A♦ 3♥ 4♦ 6♦ 7♠ Q♥ 10♣ |
      | 2 | 4♣ 5♦ 6♥ 7♠ 8♣ A♦ K♠ | 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠  |

  @id:sixthed-lows @pot.quartering
  Cenário: Três lows iguais levam um sexto do pote cada um
    Dado que o número de jogadores é 4, com 200 para cada um
    E que o bring-in é 5
    E que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    E que o jogador 4 vai receber A♥ 3♠ 4♠ 6♥ 7♦ 10♠ 8♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 12, 4, 4 e 4

  @id:sixth-and-the-high @pot.quartering
  Esquema do Cenário: Um de três lows iguais soma ao seu sexto a sua parte da metade do high
    Dado que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber A♦ 3♥ 4♦ 6♦ 7♠ Q♥ J♣
    E que o jogador 3 vai receber A♥ 3♠ 4♠ 6♥ 7♦ 10♠ 9♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | primeira             | ganhos   |
      | 1 | A♣ 3♣ 4♣ 6♠ 7♣ Q♣ J♠ | 8, 2 e 2 |
      | 2 | A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠ | 5, 5 e 2 |

  @id:different-ties-each-way @pot.quartering
  Cenário: A mão que empata com um jogador no high e com outro no low leva dois quartos
    Dado que o jogador 1 vai receber 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠
    E que o jogador 2 vai receber 4♣ 5♦ 6♥ 7♠ 8♣ A♦ K♠
    E que o jogador 3 vai receber A♥ 4♥ 5♣ 6♦ 7♦ Q♣ 10♠
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 3, 6 e 3

  @id:two-wheels @pot.tied-both-ways
  Cenário: Duas mãos que empatam dos dois lados levam metade do pote cada uma
    Dado que o jogador 1 vai receber A♠ 2♣ 3♦ 4♥ 5♣ 9♦ J♥
    E que o jogador 2 vai receber A♣ 2♦ 3♥ 4♠ 5♠ 10♦ Q♥
    E que o jogador 3 vai receber K♠ K♥ 9♣ 9♥ J♦ 6♣ 7♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6, 6 e 0

  @id:best-low-is-mucked @showdown.muck @pot.high-low
  Cenário: Se o melhor low é descartado, o melhor low mostrado ganha essa metade
    Dado que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 1 mostra
    E o jogador 2 descarta
    E o jogador 3 mostra
    Então os jogadores ganham 6, 0 e 6

  @id:only-low-is-mucked @showdown.muck @pot.no-low
  Cenário: Se o único low é descartado, a mão high ganha o pote inteiro
    Dado que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber 2♦ 3♥ 5♣ 6♦ 9♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 1 mostra
    E o jogador 2 descarta
    E o jogador 3 mostra
    Então os jogadores ganham 12, 0 e 0

  @id:low-that-folds @pot.uncontested
  Cenário: O low que desiste não ganha nada, e a última mão leva o pote sem divisão
    Dado que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até sair a sétima rua
    E o jogador 1 aposta 20
    E o jogador 2 desiste
    E o jogador 3 desiste
    Então os jogadores ganham 12, 0 e 0
