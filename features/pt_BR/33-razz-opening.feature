# language: pt
# Gerado a partir de features/en/33-razz-opening.feature e dos catálogos. Não edite.
Funcionalidade: Quem fala primeiro no razz

  Contexto:
    Dado que o jogo é razz com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um

  @id:razz-highest-upcard @bring-in.highest-card
  Esquema do Cenário: A carta aberta mais alta faz o bring-in
    Quando a terceira rua traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | K♦ 9♥ 3♣       | 1       |
      | 2 | 2♠ 3♠ 4♣       | 3       |
      | 3 | J♠ Q♣ 10♠      | 2       |

  @id:razz-ace-does-not-bring-in @bring-in.highest-card
  Esquema do Cenário: O ás é baixo, e por isso qualquer outra carta faz o bring-in antes dele
    Quando a terceira rua traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | A♠ 5♦ K♣       | 3       |
      | 2 | A♠ 2♣ A♥       | 2       |

  @id:razz-highest-suit @bring-in.highest-suit
  Esquema do Cenário: Entre cartas altas iguais, faz o bring-in a de maior naipe
    Quando a terceira rua traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | K♥ K♠ 4♦       | 2       |
      | 2 | Q♥ 4♠ Q♦       | 1       |
      | 3 | 9♣ 2♠ 9♦       | 3       |
      | 4 | A♣ A♥ A♦       | 2       |

  @id:razz-only-the-high-card-opens @bring-in.highest-card @bring-in.forced
  Cenário: Ninguém fala antes da carta mais alta, e ela não pode desistir
    Quando a terceira rua traz 3♣ 9♥ K♦
    E o jogador 1 faz o bring-in
    Então isso é recusado pela regra bring-in.highest-card
    Quando o jogador 3 desiste
    Então isso é recusado pela regra bring-in.forced
    E o jogador 3 só pode fazer o bring-in de 2 ou completar para 4

  @id:razz-high-card-all-in @bring-in.all-in
  Cenário: Se a carta mais alta fica sem fichas depois do ante, a abertura segue para a esquerda
    Dado que os stacks são 100, 1 e 100
    Quando a terceira rua traz Q♦ K♠ 3♣
    Então o jogador 3 só pode desistir, fazer o bring-in de 2 ou completar para 4

  @id:razz-lowest-board @opening.lowest-board
  Esquema do Cenário: O jogo aberto mais baixo fala primeiro
    Quando a terceira rua traz 7♦ 4♥ K♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz <cartas abertas>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | 6♠ 8♦ A♥       | 1       |
      | 2 | 2♠ 6♦ A♥       | 2       |
      | 3 | 5♠ 7♥ A♥       | 2       |
      | 4 | A♠ 7♥ 2♥       | 1       |

  @id:razz-paired-board @opening.lowest-board
  Esquema do Cenário: Qualquer jogo aberto sem par fala antes de um com par
    Quando a terceira rua traz 2♦ A♥ K♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz <cartas abertas>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | J♠ A♦ Q♥       | 1       |
      | 2 | 2♠ A♦ Q♥       | 3       |

  @id:razz-all-boards-paired @opening.lowest-board
  Cenário: Se todos os jogos abertos têm par, fala primeiro o par mais baixo, que é o de ases
    Quando a terceira rua traz 2♦ A♥ K♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 2♠ A♦ K♥
    Então é a vez do jogador 2

  @id:razz-pair-before-two-pair @opening.lowest-board
  Cenário: Um par é um jogo aberto mais baixo que dois pares ou trinca
    Dado que o jogador 1 vai receber 5♣ 6♣ A♣ A♦ A♥ 4♠
    E que o jogador 2 vai receber 7♣ 8♣ 2♣ 2♦ 3♥ 3♠
    E que o jogador 3 vai receber 4♦ 5♦ K♣ K♦ Q♥ J♠
    Quando todos pedem mesa ou pagam até sair a sexta rua
    Então é a vez do jogador 3

  @id:razz-lead-changes @opening.lowest-board
  Esquema do Cenário: Só as cartas abertas decidem qual jogo aberto é o mais baixo, rua a rua
    Dado que o jogador 1 vai receber K♠ K♥ 3♦ 5♠ Q♣ 4♥ 2♦
    E que o jogador 2 vai receber A♦ 2♣ 6♥ 7♥ 8♣ 6♠ 3♥
    E que o jogador 3 vai receber J♣ J♠ 9♣ 2♥ 10♠ A♣ J♦
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | rua        | jogador |
      | 1 | quarta rua | 1       |
      | 2 | quinta rua | 2       |
      | 3 | sexta rua  | 3       |
      | 4 | sétima rua | 3       |

  @id:razz-wrong-player-opens @opening.lowest-board
  Cenário: Ninguém fala antes do jogo aberto mais baixo
    Quando a terceira rua traz 7♦ 4♥ K♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 2♠ 9♦ K♥
    E o jogador 3 aposta 4
    Então isso é recusado pela regra opening.lowest-board

  @id:razz-folded-board @opening.lowest-board
  Cenário: O jogo aberto baixo de quem desistiu não conta
    Quando a terceira rua traz A♦ 9♥ K♣
    E o jogador 3 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 paga
    E a quarta rua traz 9♦ Q♥
    Então é a vez do jogador 3

  @id:razz-lowest-board-all-in @opening.all-in
  Cenário: Se o jogo aberto mais baixo está all-in, fala primeiro o próximo jogador à sua esquerda
    Dado que os stacks são 100, 3 e 100
    Quando a terceira rua traz 7♦ 4♥ K♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 5♠ 2♦ Q♥
    Então é a vez do jogador 3

  @id:razz-equal-boards-by-book @opening.equal-low-boards
  Esquema do Cenário: Entre jogos abertos baixos iguais, fala primeiro o mais próximo da esquerda do dealer
    Dado que o regulamento é <regulamento>
    Quando a terceira rua traz K♦ 7♦ 7♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♥ 4♦ 4♣
    Então é a vez do jogador 2

    Exemplos:
      | # | regulamento          |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |

  @id:option-equal-boards-razz @opening.equal-low-boards
  Esquema do Cenário: A casa pode desempatar jogos abertos baixos pelo naipe da carta mais alta
    Dado que a opção da casa equal-boards é <valor>
    Quando a terceira rua traz <terceira>
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz <quarta>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | valor    | terceira | quarta   | jogador |
      | 1 | position | 7♠ 7♣ K♦ | 4♣ 4♠ Q♥ | 1       |
      | 2 | suit     | 7♠ 7♣ K♦ | 4♣ 4♠ Q♥ | 2       |
      | 3 | suit     | 7♦ 7♥ K♦ | 4♠ 4♣ Q♥ | 1       |
      | 4 | suit     | A♣ A♠ K♦ | 6♠ 6♥ Q♥ | 2       |
      | 5 | suit     | 5♣ 5♦ K♦ | 5♠ 5♥ K♥ | 2       |
      | 6 | suit     | 7♥ 7♠ 7♦ | 4♣ 4♦ 4♠ | 3       |

  @id:razz-open-pair @betting.fixed-limit
  Esquema do Cenário: No razz, um par na quarta rua não permite a aposta grande
    Dado que o regulamento é <regulamento>
    Quando a terceira rua traz 7♦ 4♥ K♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 2♠ 4♦ Q♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar 4
    Quando o jogador 1 aposta 4
    Então o jogador 2 só pode desistir, pagar 4 ou aumentar para 8

    Exemplos:
      | # | regulamento          |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |
