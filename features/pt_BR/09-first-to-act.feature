# language: pt
# Gerado a partir de features/en/09-first-to-act.feature e dos catálogos. Não edite.
Funcionalidade: Quem fala primeiro

  @id:best-two-upcards @opening.best-board
  Esquema do Cenário: As duas melhores cartas abertas abrem a segunda rodada
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz <cartas abertas>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | jogo                 | rua inicial  | rua seguinte | cartas abertas | jogador |
      | 1 | stud de sete cartas  | terceira rua | quarta rua   | Q♠ 7♦ 5♥       | 1       |
      | 2 | stud de sete cartas  | terceira rua | quarta rua   | Q♠ A♦ 5♥       | 2       |
      | 3 | stud de sete cartas  | terceira rua | quarta rua   | A♠ A♦ 3♥       | 3       |
      | 4 | stud de sete cartas  | terceira rua | quarta rua   | 8♠ K♣ 5♥       | 2       |
      | 5 | stud de cinco cartas | segunda rua  | terceira rua | Q♦ 10♥ 4♣      | 1       |
      | 6 | stud de cinco cartas | segunda rua  | terceira rua | A♠ 9♦ 3♥       | 2       |
      | 7 | stud de cinco cartas | segunda rua  | terceira rua | Q♠ J♥ A♣       | 3       |

  @id:lead-changes-seven-card @opening.best-board
  Esquema do Cenário: Quem abre pode mudar a cada rua, mas não com a última carta fechada
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    E que o jogador 1 vai receber 2♠ 2♥ K♦ Q♠ 7♣ 4♥ 2♦
    E que o jogador 2 vai receber 6♦ 6♣ 9♥ 8♥ A♥ 5♥ J♥
    E que o jogador 3 vai receber 10♣ J♠ 3♣ 5♦ 8♠ 3♦ 9♣
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | rua        | jogador |
      | 1 | quarta rua | 1       |
      | 2 | quinta rua | 2       |
      | 3 | sexta rua  | 3       |
      | 4 | sétima rua | 3       |

  @id:lead-changes-five-card @opening.best-board
  Esquema do Cenário: A última carta aberta do stud de cinco cartas pode mudar quem abre
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 3, com 100 para cada um
    E que o jogador 1 vai receber K♠ K♦ Q♠ 7♣ 4♥
    E que o jogador 2 vai receber 6♦ 9♥ 8♥ A♥ 5♥
    E que o jogador 3 vai receber J♠ 3♣ 5♦ 8♠ 3♦
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | rua          | jogador |
      | 1 | terceira rua | 1       |
      | 2 | quarta rua   | 2       |
      | 3 | quinta rua   | 3       |

  @id:wrong-player-opens @opening.best-board
  Esquema do Cenário: Ninguém fala antes do melhor jogo aberto
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz Q♠ A♦ 5♥
    E o jogador 1 pede mesa
    Então isso é recusado pela regra opening.best-board

    Exemplos:
      | # | jogo                 | rua inicial  | rua seguinte |
      | 1 | stud de sete cartas  | terceira rua | quarta rua   |
      | 2 | stud de cinco cartas | segunda rua  | terceira rua |

  @id:folded-board-does-not-count @opening.best-board @betting.fold
  Cenário: O jogo aberto de quem desistiu não decide quem fala primeiro
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz A♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 paga
    E a quarta rua traz 7♦ 10♥
    Então é a vez do jogador 3

  @id:equal-boards-by-position @opening.equal-boards
  Esquema do Cenário: Entre jogos abertos iguais, fala primeiro o mais próximo da esquerda do dealer
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz 3♣ K♦ 9♥
    E todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz 5♥ 9♣ K♠
    Então é a vez do jogador 2

    Exemplos:
      | # | jogo                 | rua inicial  | rua seguinte |
      | 1 | stud de sete cartas  | terceira rua | quarta rua   |
      | 2 | stud de cinco cartas | segunda rua  | terceira rua |

  @id:option-equal-boards @opening.equal-boards
  Esquema do Cenário: A casa desempata os jogos abertos pela posição ou pelo naipe
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que a opção da casa equal-boards é <valor>
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz 3♣ K♦ 9♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 5♥ 9♠ K♥
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | valor    | jogador |
      | 1 | position | 2       |
      | 2 | suit     | 3       |

  @id:tournament-equal-pairs @opening.equal-boards
  Cenário: No torneio, pares iguais se decidem pelo naipe maior
    Dado que o regulamento é wsop-tournament-2024
    E que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 2, com 100 para cada um
    Quando a terceira rua traz 8♥ 8♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 8♦ 8♠
    Então é a vez do jogador 2

  @id:best-board-all-in @opening.all-in
  Esquema do Cenário: Se o melhor jogo aberto está all-in, fala primeiro o jogador à sua esquerda
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que os stacks são 100, 6 e 100
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz Q♠ 9♦ 5♥
    Então é a vez do jogador 3

    Exemplos:
      | # | jogo                 | rua inicial  | rua seguinte |
      | 1 | stud de sete cartas  | terceira rua | quarta rua   |
      | 2 | stud de cinco cartas | segunda rua  | terceira rua |

  @id:opener-named @bring-in.lowest-card
  Cenário: Com uma carta aberta desconhecida, o dealer indica o jogador que abre
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    Quando o dealer dá ?? ?? K♦ ao jogador 1
    E o dealer dá ?? ?? ?? ao jogador 2
    E o dealer dá ?? ?? 3♣ ao jogador 3
    E o dealer indica o jogador 2 para abrir
    Então o jogador 2 deve fazer o bring-in
