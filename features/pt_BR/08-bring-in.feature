# language: pt
# Gerado a partir de features/en/08-bring-in.feature e dos catálogos. Não edite.
Funcionalidade: O bring-in

  @id:lowest-upcard @bring-in.lowest-card
  Esquema do Cenário: A carta aberta mais baixa faz o bring-in
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 4, com 100 para cada um
    Quando a <rua inicial> traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | jogo                 | rua inicial  | cartas abertas | jogador |
      | 1 | stud de sete cartas  | terceira rua | K♦ 9♥ 3♣ J♠    | 3       |
      | 2 | stud de sete cartas  | terceira rua | 2♠ 3♣ 4♣ 5♣    | 1       |
      | 3 | stud de sete cartas  | terceira rua | A♣ K♦ Q♥ J♠    | 4       |
      | 4 | stud de cinco cartas | segunda rua  | 10♦ 4♠ 8♣ Q♥   | 2       |
      | 5 | stud de cinco cartas | segunda rua  | A♣ A♦ K♠ A♥    | 3       |

  @id:lowest-suit @bring-in.suit-order
  Esquema do Cenário: Entre cartas baixas iguais, o menor naipe faz o bring-in
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 4, com 100 para cada um
    Quando a <rua inicial> traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | jogo                 | rua inicial  | cartas abertas | jogador |
      | 1 | stud de sete cartas  | terceira rua | 4♠ 4♥ K♦ 9♣    | 2       |
      | 2 | stud de sete cartas  | terceira rua | 4♦ 4♥ K♦ 9♣    | 1       |
      | 3 | stud de sete cartas  | terceira rua | 4♦ K♦ 4♣ 9♣    | 3       |
      | 4 | stud de sete cartas  | terceira rua | 2♠ 2♥ 2♦ 2♣    | 4       |
      | 5 | stud de cinco cartas | segunda rua  | 7♥ 7♠ Q♣ A♦    | 1       |
      | 6 | stud de cinco cartas | segunda rua  | J♣ 5♥ 5♦ 5♠    | 3       |
      | 7 | stud de cinco cartas | segunda rua  | 2♦ 2♣ 3♣ A♣    | 2       |

  @id:down-cards-do-not-bring-in @bring-in.lowest-card
  Cenário: Carta baixa fechada não importa
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber 2♣ 2♦ K♥
    E que o jogador 2 vai receber A♠ A♥ 9♠
    Quando a terceira rua é dada
    Então o jogador 2 deve fazer o bring-in

  @id:only-the-low-card-opens @bring-in.lowest-card
  Esquema do Cenário: Ninguém fala antes da carta mais baixa
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 1 faz o bring-in
    Então isso é recusado pela regra bring-in.lowest-card
    E o jogador 3 deve fazer o bring-in

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:low-card-cannot-decline @bring-in.forced
  Esquema do Cenário: A carta mais baixa não pode desistir nem pedir mesa
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 desiste
    Então isso é recusado pela regra bring-in.forced
    Quando o jogador 3 pede mesa
    Então isso é recusado pela regra bring-in.forced

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:seven-card-opens-full @bring-in.full-bet
  Cenário: A carta mais baixa abre com uma aposta inteira
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 só pode fazer o bring-in de 2 ou completar para 4
    Quando o jogador 3 completa para 4
    Então o jogador 1 só pode desistir, pagar 4 ou aumentar para 8

  @id:five-card-exact-bring-in @bring-in.full-bet
  Cenário: A carta mais baixa só pode pôr o bring-in
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 3, com 100 para cada um
    Quando a segunda rua traz K♦ 9♥ 3♣
    E o jogador 3 completa para 10
    Então isso é recusado pela regra bring-in.full-bet
    E o jogador 3 só pode fazer o bring-in de 5

  @id:option-bring-in-may-open-full @bring-in.lowest-card
  Esquema do Cenário: A casa decide se a carta mais baixa pode abrir com uma aposta inteira
    Dado que o jogo é <jogo> com apostas de 10/20
    E que a opção da casa bring-in-may-open-full é <valor>
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    Então o jogador 3 só pode <opções>

    Exemplos:
      | # | jogo                 | rua inicial  | valor | opções                                     |
      | 1 | stud de sete cartas  | terceira rua | false | fazer o bring-in de 5                      |
      | 2 | stud de cinco cartas | segunda rua  | true  | fazer o bring-in de 5 ou completar para 10 |

  @id:completion-is-one-small-bet @bring-in.completion
  Esquema do Cenário: Completar leva a uma aposta pequena, e não se soma ao bring-in
    Dado que o jogo é <jogo> com apostas de 4/8
    E que o ante é 1
    E que o bring-in é 2
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 2 ou completar para 4
    Quando o jogador 1 aumenta para 6
    Então isso é recusado pela regra bring-in.completion
    Quando o jogador 1 completa para 4
    Então o jogador 2 só pode desistir, pagar 4 ou aumentar para 8

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:bring-in-has-no-option @bring-in.no-option @betting.round-ends
  Esquema do Cenário: Se todos apenas pagam, o bring-in não fala de novo
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 paga
    Então a rodada de apostas terminou
    E o pote é de 18

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:bring-in-answers-completion @bring-in.completion
  Esquema do Cenário: Completada a aposta, quem pagou o bring-in pode aumentar
    Dado que o jogo é <jogo> com apostas de 4/8
    E que o ante é 1
    E que o bring-in é 3
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 completa para 4
    Então o jogador 3 só pode desistir, pagar 4 ou aumentar para 8
    Quando o jogador 3 paga
    Então o jogador 1 só pode desistir, pagar 4 ou aumentar para 8

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:bring-in-of-a-whole-bet @bring-in.forced @bring-in.amount
  Cenário: Um bring-in igual à aposta pequena não deixa nada a completar
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o bring-in é 4
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 4 ou aumentar para 8

  @id:short-bring-in @bring-in.short
  Esquema do Cenário: O bring-in curto não baixa o preço para os outros
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o bring-in é 5
    E que os stacks são 100, 100 e 3
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 vai all-in com 2
    Então o jogador 1 só pode desistir, pagar 5 ou completar para 10
    Quando o jogador 1 paga
    E o jogador 2 paga
    Então os potes são de 9 e 6

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:low-card-all-in @bring-in.all-in
  Esquema do Cenário: Se a carta mais baixa ficou all-in no ante, fala primeiro o jogador à esquerda
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 100, 1 e 100
    Quando a <rua inicial> traz 4♦ 9♥ 3♣ K♠
    Então o jogador 4 só pode desistir, fazer o bring-in de 5 ou completar para 10
    Quando o jogador 4 desiste
    Então o jogador 1 só pode desistir, fazer o bring-in de 5 ou completar para 10
    Quando o jogador 1 pede mesa
    Então isso é recusado pela regra bring-in.all-in

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |
