# language: pt
# Gerado a partir de features/en/36-high-low-opening.feature e dos catálogos. Não edite.
Funcionalidade: Quem fala primeiro no stud hi-lo

  Contexto:
    Dado que o jogo é stud hi-lo com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um

  @id:stud-8-lowest-upcard @bring-in.lowest-card
  Esquema do Cenário: A carta aberta mais baixa faz o bring-in, e aqui o ás é alto
    Quando a terceira rua traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | K♦ 9♥ 3♣       | 3       |
      | 2 | A♣ 2♠ 8♦       | 2       |
      | 3 | K♠ A♣ A♦       | 1       |

  @id:stud-8-lowest-suit @bring-in.suit-order
  Cenário: Entre duas cartas de valor dois, faz o bring-in a de menor naipe
    Quando a terceira rua traz 2♥ A♣ 2♦
    Então o jogador 3 deve fazer o bring-in

  @id:stud-8-highest-board @opening.best-board
  Esquema do Cenário: Fala primeiro o jogo aberto mais alto, com o ás alto, por mais baixo que outro seja
    Quando a terceira rua traz K♦ 4♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz <cartas abertas>
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | Q♠ 5♦ 2♥       | 1       |
      | 2 | Q♠ A♦ 2♥       | 2       |
      | 3 | Q♠ A♦ 3♥       | 3       |

  @id:stud-8-high-board-all-in @opening.all-in
  Cenário: Se o jogo aberto mais alto está all-in, fala primeiro o próximo jogador à sua esquerda
    Dado que os stacks são 3, 100 e 100
    Quando a terceira rua traz K♦ 4♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz K♠ 2♦ A♥
    Então é a vez do jogador 2

  @id:stud-8-equal-boards-by-book @opening.equal-boards
  Esquema do Cenário: Entre jogos abertos altos iguais, fala primeiro o mais próximo da esquerda do dealer, sejam quais forem os naipes
    Dado que o regulamento é <regulamento>
    Quando a terceira rua traz 3♦ A♣ A♠
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 5♥ 7♦ 7♠
    Então é a vez do jogador 2

    Exemplos:
      | # | regulamento          |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |

  @id:option-equal-boards-stud-8 @opening.equal-boards
  Cenário: A casa pode desempatar pelo naipe, e então o ás é a carta mais alta
    Dado que a opção da casa equal-boards é suit
    Quando a terceira rua traz 3♦ A♣ A♠
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz 5♥ 7♠ 7♦
    Então é a vez do jogador 3

  @id:stud-8-open-pair @betting.fixed-limit
  Esquema do Cenário: No stud hi-lo, um par na quarta rua não permite a aposta grande
    Dado que o regulamento é <regulamento>
    Quando a terceira rua traz K♦ 4♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz K♠ 5♦ 2♥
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

  @id:option-open-pair-big-bet-stud-8 @betting.open-pair
  Cenário: A casa pode permitir a aposta grande com par aberto no stud hi-lo
    Dado que a opção da casa open-pair-big-bet é true
    Quando a terceira rua traz K♦ 4♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz K♠ 5♦ 2♥
    Então o jogador 1 só pode desistir, pedir mesa, apostar 4 ou apostar 8
