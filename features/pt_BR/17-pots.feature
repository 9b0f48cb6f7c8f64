# language: pt
# Gerado a partir de features/en/17-pots.feature e dos catálogos. Não edite.
Funcionalidade: Potes e potes paralelos

  @id:everyone-folds @pot.uncontested @pot.uncalled-bet
  Esquema do Cenário: O último jogador que resta ganha sem mostrar
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 desiste
    E o jogador 3 desiste
    Então o jogador 1 recebe de volta 5
    E o jogador 1 ganha 13
    E os stacks passam a ser 107, 99 e 94

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:bring-in-takes-the-antes @pot.uncontested @pot.uncalled-bet
  Esquema do Cenário: Se ninguém paga, o bring-in leva os antes
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 desiste
    Então os stacks passam a ser 99, 99 e 102

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:called-for-less @pot.uncalled-bet
  Esquema do Cenário: Se alguém paga com menos fichas, a parte não igualada da aposta é devolvida
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100 e 8
    Quando a <rua inicial> traz K♦ 3♣
    E o jogador 2 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com 7
    Então o jogador 1 recebe de volta 3
    E o pote é de 16

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:short-stack-wins-main-pot @pot.side-pots @pot.best-hand
  Cenário: O vencedor all-in leva o pote principal, e a segunda melhor mão leva o paralelo
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que os stacks são 7, 100 e 100
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 8
    E o jogador 3 paga
    E o jogador 1 vai all-in com 4
    Então os potes são de 21 e 8
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 21, 8 e 0

  @id:five-card-side-pot @pot.side-pots @pot.uncontested
  Cenário: Quem tira os outros do pote paralelo ainda enfrenta a mão all-in
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que os stacks são 6, 100 e 100
    E que o jogador 1 vai receber J♥ 9♣ 7♦ 4♠ J♣
    E que o jogador 2 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    E que o jogador 3 vai receber 10♥ 3♣ 5♦ 10♠ 2♣
    Quando todos pedem mesa ou pagam até sair a terceira rua
    E o jogador 2 aposta 10
    E o jogador 3 paga
    E a quarta rua é dada
    E o jogador 2 aposta 20
    E o jogador 3 desiste
    Então o jogador 2 recebe de volta 20
    E os potes são de 18 e 20
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 18, 20 e 0

  @id:three-pots @pot.side-pots @pot.uncalled-bet
  Cenário: Cada all-in de valor diferente separa um pote
    Dado que o jogo é stud de sete cartas sem limite
    E que o ante é 1
    E que os stacks são 10, 25, 40 e 60
    E que o jogador 1 vai receber A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    E que o jogador 2 vai receber 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    E que o jogador 3 vai receber A♦ K♦ Q♥ 7♠ 5♠ 2♦ 4♣
    E que o jogador 4 vai receber 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Quando a terceira rua é dada
    E o jogador 4 vai all-in com 59
    E o jogador 1 paga
    E o jogador 2 paga
    E o jogador 3 paga
    Então o jogador 4 recebe de volta 20
    E os potes são de 40, 45 e 30
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 40, 45, 0 e 30

  @id:side-pots-with-a-tie @pot.side-pots @pot.split
  Cenário: Duas mãos all-in empatam só no pote principal
    Dado que o jogo é stud de sete cartas sem limite
    E que o ante é 1
    E que os stacks são 10, 10, 30 e 30
    E que o jogador 1 vai receber A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    E que o jogador 2 vai receber A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    E que o jogador 3 vai receber 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    E que o jogador 4 vai receber 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Quando a terceira rua é dada
    E o jogador 4 vai all-in com 29
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 20, 20, 40 e 0

  @id:no-pot-is-lost @pot.side-pots @pot.claimant
  Cenário: Os dois jogadores de um pote paralelo não podem ambos abandoná-lo
    Dado que o jogo é stud de sete cartas sem limite
    E que a opção da casa muck é allowed
    E que o ante é 1
    E que os stacks são 10, 10, 100 e 100
    E que o jogador 1 vai receber A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    E que o jogador 2 vai receber A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    E que o jogador 3 vai receber 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    E que o jogador 4 vai receber 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Quando a terceira rua é dada
    E o jogador 4 aposta 29
    E todos pedem mesa ou pagam até sair a sétima rua
    E o jogador 3 desiste
    E o jogador 4 desiste
    Então isso é recusado pela regra betting.round-ends
    Quando o jogador 4 descarta
    Então isso é recusado pela regra pot.claimant
    Quando todas as mãos são mostradas
    Então os jogadores ganham 20, 20, 0 e 40

  @id:option-short-ante @ante.short
  Esquema do Cenário: O que pode ganhar quem não pagou o ante inteiro
    Dado que o jogo é stud de sete cartas com apostas de 20/40
    E que a opção da casa short-ante é <valor>
    E que os stacks são 2, 100 e 100
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor      | ganhos     |
      | 1 | matched    | 6, 26 e 0  |
      | 2 | every-ante | 12, 20 e 0 |

  @id:unmatched-ante @ante.short @pot.uncalled-bet
  Cenário: Contra apenas um ante curto, o resto do ante é devolvido
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o ante é 3
    E que os stacks são 1 e 100
    E que o jogador 1 vai receber J♥ 9♣ 7♦ 4♠ J♣
    E que o jogador 2 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então o jogador 2 recebe de volta 2
    E os stacks passam a ser 2 e 99

  @id:rake @pot.rake
  Esquema do Cenário: O rake é arredondado para baixo e respeita o teto
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o rake é de <rake>, até <teto>
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber J♥ 9♣ 7♦ 4♠ J♣
    E que o jogador 2 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 20
    E o jogador 1 paga
    E todas as mãos são mostradas
    Então a casa retira <retirado>
    E o jogador 1 ganha <ganho>

    Exemplos:
      | # | rake | teto | retirado | ganho |
      | 1 | 5%   | 10   | 2        | 50    |
      | 2 | 10%  | 10   | 5        | 47    |
      | 3 | 10%  | 3    | 3        | 49    |

  @id:no-rake-on-uncalled-bet @pot.rake @pot.uncalled-bet
  Cenário: Não se tira rake de aposta que ninguém pagou
    Dado que o jogo é stud de sete cartas sem limite
    E que o ante é 5
    E que o rake é de 10%, até 20
    E que o número de jogadores é 2, com 200 para cada um
    Quando a terceira rua traz K♦ 3♣
    E o jogador 2 faz o bring-in
    E o jogador 1 aumenta para 150
    E o jogador 2 desiste
    Então o jogador 1 recebe de volta 140
    E a casa retira 3
    E os stacks passam a ser 212 e 185

  @id:rake-main-pot-first @pot.rake @pot.side-pots
  Cenário: O rake sai primeiro do pote principal
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o rake é de 10%, até 2
    E que os stacks são 7, 100 e 100
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 8
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 2
    E os jogadores ganham 19, 8 e 0

  @id:unmatched-ante-goes-back @pot.uncalled-bet @ante.short
  Cenário: A parte do ante que ninguém pôde igualar é devolvida
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 3
    E que os stacks são 1, 2 e 100
    Quando os jogadores põem os antes
    Então os potes são de 3, 2 e 1
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 recebe de volta 1
    E os potes são de 3 e 2

  @id:rake-on-a-large-pot @pot.rake
  Cenário: O rake de um pote grande também é arredondado para baixo
    Dado que o jogo é stud de sete cartas sem limite
    E que o ante é 10
    E que o rake é de 5%, até 2.000
    E que o número de jogadores é 2, com 10.009 para cada um
    E que o jogador 1 vai receber A♥ A♦ K♦ 9♣ 7♠ 4♥ 2♣
    E que o jogador 2 vai receber Q♥ Q♦ 3♣ 8♦ 6♠ J♥ 5♣
    Quando a terceira rua é dada
    E o jogador 2 vai all-in com 9.999
    E o jogador 1 paga
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então a casa retira 1.000
    E o jogador 1 ganha 19.018
