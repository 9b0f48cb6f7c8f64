# language: pt
# Gerado a partir de features/en/46-rake-and-drop.feature e dos catálogos. Não edite.
Funcionalidade: O que a casa retira

  Contexto:
    Dado que o jogo é stud de sete cartas com apostas de 20/40
    E que o número de jogadores é 3, com 200 para cada um
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    E que o jogador 4 vai receber Q♥ 7♠ 6♣ 4♦ J♦ 2♠ 9♦
    E que o jogador 5 vai receber K♣ 7♥ 8♣ 4♥ J♠ 3♠ 6♦

  @id:short-handed-cap @pot.rake @pot.short-handed-rake
  Esquema do Cenário: Quanto menos jogadores recebem cartas, menor é o teto do rake
    Dado que o rake é de 10%, até 5
    E que o teto do rake numa mesa de 4 ou menos é 3
    E que o teto do rake numa mesa de 2 ou menos é 1
    E que o número de jogadores é <jogadores>, com 200 para cada um
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira <retirado>
    E o jogador 1 ganha <ganho>

    Exemplos:
      | # | jogadores | retirado | ganho |
      | 1 | 2         | 1        | 29    |
      | 2 | 3         | 3        | 42    |
      | 3 | 4         | 3        | 57    |

  @id:full-cap-above-short-table @pot.rake
  Cenário: Com um jogador a mais que numa mesa curta, vale o teto usual
    Dado que o rake é de 10%, até 5
    E que o teto do rake numa mesa de 4 ou menos é 3
    E que o número de jogadores é 5, com 200 para cada um
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 5
    E o jogador 1 ganha 70

  @id:short-handed-cap-counts-the-deal @pot.rake
  Cenário: Os jogadores que desistem ainda contam para o teto do rake
    Dado que o rake é de 10%, até 5
    E que o teto do rake numa mesa de 2 ou menos é 1
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 20
    E o jogador 2 paga
    E o jogador 3 desiste
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 5
    E o jogador 1 ganha 60

  @id:short-handed-cap-is-a-cap @pot.rake
  Cenário: Em mesa curta, o rake ainda é uma parte do pote, até o teto dessa mesa
    Dado que o rake é de 5%, até 5
    E que o teto do rake numa mesa de 3 ou menos é 3
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 2
    E o jogador 1 ganha 43

  @id:no-rake-at-short-table @pot.best-hand
  Cenário: A casa pode deixar de cobrar rake numa mesa curta
    Dado que o rake é de 5%, até 5
    E que o teto do rake numa mesa de 3 ou menos é 0
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 0
    E o jogador 1 ganha 45

  @id:jackpot-drop @pot.jackpot-drop
  Esquema do Cenário: A taxa do jackpot é retirada quando o pote atinge o valor anunciado
    Dado que a taxa do jackpot é 2, em potes de <mínimo> ou mais
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa separa 2 para o jackpot
    E a casa retira 0
    E o jogador 1 ganha 43

    Exemplos:
      | # | mínimo |
      | 1 | 20     |
      | 2 | 45     |

  @id:pot-too-small-to-drop @pot.best-hand
  Cenário: Nada é separado para o jackpot se falta uma ficha ao pote
    Dado que a taxa do jackpot é 2, em potes de 46 ou mais
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa separa 0 para o jackpot
    E o jogador 1 ganha 45

  @id:drop-beside-the-rake @pot.jackpot-drop @pot.rake
  Esquema do Cenário: O rake e a taxa do jackpot são ambos medidos pelo pote inteiro, e a taxa fica fora do teto
    Dado que o rake é de 10%, até <teto>
    E que a taxa do jackpot é 1, em potes de 60 ou mais
    E que o número de jogadores é 4, com 200 para cada um
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira <retirado>
    E a casa separa 1 para o jackpot
    E o jogador 1 ganha <ganho>

    Exemplos:
      | # | teto | retirado | ganho |
      | 1 | 10   | 6        | 53    |
      | 2 | 4    | 4        | 55    |

  @id:no-drop-for-uncalled-bet @pot.uncalled-bet
  Esquema do Cenário: A aposta que ninguém pagou não ajuda o pote a atingir o mínimo para a taxa do jackpot
    Dado que a taxa do jackpot é 1, em potes de <mínimo> ou mais
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 20
    E o jogador 2 desiste
    E o jogador 3 desiste
    Então o jogador 1 recebe de volta 10
    E a casa separa <taxa retirada> para o jackpot
    E o jogador 1 ganha <ganho>

    Exemplos:
      | # | mínimo | taxa retirada | ganho |
      | 1 | 36     | 0             | 35    |
      | 2 | 35     | 1             | 34    |

  @id:drop-from-main-pot @pot.jackpot-drop @pot.side-pots
  Cenário: Todos os potes contam para a taxa do jackpot, que é retirada uma só vez, do pote principal
    Dado que a taxa do jackpot é 2, em potes de 65 ou mais
    E que os stacks são 15, 200 e 200
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 10
    E o jogador 2 completa para 20
    E o jogador 3 paga
    Então os potes são de 45 e 20
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa separa 2 para o jackpot
    E os jogadores ganham 43, 20 e 0

  @id:drop-reaches-side-pot @pot.jackpot-drop @pot.side-pots
  Cenário: A parte da taxa do jackpot que o pote principal não consegue pagar sai do pote paralelo
    Dado que a taxa do jackpot é 4, em potes de 20 ou mais
    E que os stacks são 1, 200 e 200
    Quando todos pedem mesa ou pagam até o showdown
    Então os potes são de 3 e 28
    Quando todas as mãos são mostradas
    Então a casa separa 4 para o jackpot
    E os jogadores ganham 0, 27 e 0

  @id:small-main-pot-pays-the-drop @pot.jackpot-drop @pot.rake @pot.side-pots
  Cenário: O pote principal pequeno demais para dever rake ainda paga a taxa do jackpot
    Dado que o rake é de 10%, até 2
    E que a taxa do jackpot é 2, em potes de 20 ou mais
    E que os stacks são 1, 200 e 200
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 2
    E a casa separa 2 para o jackpot
    E os jogadores ganham 1, 26 e 0

  @id:drop-never-from-uncalled-bet @pot.uncalled-bet
  Cenário: Sem ante e sem ninguém que pague, não há pote de onde retirar a taxa do jackpot
    Dado que o jogo é stud de sete cartas em spread limit de 1 a 5
    E que a taxa do jackpot é 1, em potes de 0 ou mais
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 desiste
    Então a casa separa 0 para o jackpot
    E os stacks passam a ser 200, 200 e 200

  @id:drop-before-the-split @pot.jackpot-drop @pot.rake @pot.high-low
  Esquema do Cenário: O rake e a taxa do jackpot saem antes de o pote ser dividido ao meio
    Dado que o jogo é stud hi-lo com apostas de 20/40
    E que o rake é de 10%, até 4
    E que a taxa do jackpot é <taxa>, em potes de 20 ou mais
    E que o jogador 3 vai receber A♣ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 4
    E a casa separa <taxa> para o jackpot
    E os jogadores ganham <ganhos>

    Exemplos:
      | # | taxa | ganhos     |
      | 1 | 1    | 20, 0 e 20 |
      | 2 | 2    | 20, 0 e 19 |
