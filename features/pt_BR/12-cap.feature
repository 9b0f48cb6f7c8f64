# language: pt
# Gerado a partir de features/en/12-cap.feature e dos catálogos. Não edite.
Funcionalidade: O limite de aumentos

  @id:cap-after-three-raises @betting.cap
  Esquema do Cenário: O bring-in não conta para o limite de aumentos
    Dado que o jogo é <jogo> com apostas de 4/8
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 aumenta para 8
    E o jogador 3 aumenta para 12
    E o jogador 1 aumenta para 16
    Então o jogador 2 só pode desistir ou pagar 16
    Quando o jogador 2 aumenta para 20
    Então isso é recusado pela regra betting.cap

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:showdown-after-the-cap @betting.cap @betting.round-ends
  Cenário: Atingido o limite na última rua, os outros ainda pagam ou desistem
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 3, com 200 para cada um
    E que o jogador 1 vai receber J♥ 9♣ 7♦ 4♠ J♣
    E que o jogador 2 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    E que o jogador 3 vai receber 10♥ 3♣ 5♦ 10♠ 2♣
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 20
    E o jogador 3 aumenta para 40
    E o jogador 1 aumenta para 60
    E o jogador 2 aumenta para 80
    Então o jogador 3 só pode desistir ou pagar 80
    Quando o jogador 3 paga
    E o jogador 1 paga
    Então os jogadores mostram na ordem 2, 3 e 1

  @id:option-max-bets @betting.cap
  Esquema do Cenário: A casa pode permitir mais apostas, ou quantas forem
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que a opção da casa max-bets é <valor>
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 aumenta para 8
    E o jogador 3 aumenta para 12
    E o jogador 1 aumenta para 16
    E o jogador 2 aumenta para 20
    Então o jogador 3 só pode <opções>

    Exemplos:
      | # | valor     | opções                                 |
      | 1 | 5         | desistir ou pagar 20                   |
      | 2 | 6         | desistir, pagar 20 ou aumentar para 24 |
      | 3 | unlimited | desistir, pagar 20 ou aumentar para 24 |

  @id:cap-by-book @betting.cap
  Esquema do Cenário: Os regulamentos divergem sobre o número de aumentos
    Dado que o regulamento é <regulamento>
    E que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 aumenta para 8
    E o jogador 3 aumenta para 12
    E o jogador 1 aumenta para 16
    Então o jogador 2 só pode <opções>

    Exemplos:
      | # | regulamento          | opções                                 |
      | 1 | roberts              | desistir ou pagar 16                   |
      | 2 | online               | desistir ou pagar 16                   |
      | 3 | wsop-live-2024       | desistir, pagar 16 ou aumentar para 20 |
      | 4 | wsop-tournament-2024 | desistir, pagar 16 ou aumentar para 20 |

  @id:option-capped-streets @betting.capped-streets
  Cenário: A casa pode restringir o limite de aumentos à última rua
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa capped-streets é last
    E que o número de jogadores é 3, com 200 para cada um
    Quando a segunda rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 aumenta para 20
    E o jogador 3 aumenta para 30
    E o jogador 1 aumenta para 40
    Então o jogador 2 só pode desistir, pagar 40 ou aumentar para 50

  @id:last-street-still-capped @betting.cap
  Cenário: Mesmo restrito à última rua, o limite de aumentos vale nessa rua
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa capped-streets é last
    E que o número de jogadores é 3, com 200 para cada um
    E que o jogador 1 vai receber J♥ 9♣ 7♦ 4♠ J♣
    E que o jogador 2 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    E que o jogador 3 vai receber 10♥ 3♣ 5♦ 10♠ 2♣
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 20
    E o jogador 3 aumenta para 40
    E o jogador 1 aumenta para 60
    E o jogador 2 aumenta para 80
    Então o jogador 3 só pode desistir ou pagar 80

  @id:heads-up-by-game @betting.heads-up
  Esquema do Cenário: Um dos três jogadores desiste antes de se atingir o limite
    Dado que o jogo é <jogo> com apostas de 4/8
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 desiste
    E o jogador 3 aumenta para 8
    E o jogador 1 aumenta para 12
    E o jogador 3 aumenta para 16
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | jogo                 | rua inicial  | opções                                 |
      | 1 | stud de sete cartas  | terceira rua | desistir ou pagar 16                   |
      | 2 | stud de cinco cartas | segunda rua  | desistir, pagar 16 ou aumentar para 20 |

  @id:fold-does-not-lift-cap @betting.cap
  Cenário: Uma desistência após o limite não o suspende
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 3, com 200 para cada um
    Quando a segunda rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 aumenta para 20
    E o jogador 3 aumenta para 30
    E o jogador 1 aumenta para 40
    E o jogador 2 desiste
    Então o jogador 3 só pode desistir ou pagar 40

  @id:all-in-player-is-not-counted @betting.heads-up
  Cenário: Quem está all-in não mantém o limite em vigor
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que os stacks são 200, 11 e 200
    Quando a segunda rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 vai all-in com 10
    E o jogador 3 aumenta para 20
    E o jogador 1 aumenta para 30
    E o jogador 3 aumenta para 40
    Então o jogador 1 só pode desistir, pagar 40 ou aumentar para 50

  @id:option-heads-up-mid-round @betting.heads-up
  Esquema do Cenário: Regras da casa para a rodada que fica com dois jogadores
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que a opção da casa heads-up-cap é <valor>
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 desiste
    E o jogador 3 aumenta para 8
    E o jogador 1 aumenta para 12
    E o jogador 3 aumenta para 16
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | valor             | opções                                 |
      | 1 | stays             | desistir ou pagar 16                   |
      | 2 | lifted-before-cap | desistir, pagar 16 ou aumentar para 20 |
      | 3 | lifted-from-start | desistir ou pagar 16                   |
      | 4 | lifted-in-final   | desistir ou pagar 16                   |

  @id:option-heads-up-from-start @betting.heads-up
  Esquema do Cenário: Regras da casa para a rodada que começa com dois jogadores
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que a opção da casa heads-up-cap é <valor>
    E que o número de jogadores é 2, com 100 para cada um
    Quando a terceira rua traz K♦ 3♣
    E o jogador 2 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 aumenta para 8
    E o jogador 1 aumenta para 12
    E o jogador 2 aumenta para 16
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | valor             | opções                                 |
      | 1 | stays             | desistir ou pagar 16                   |
      | 2 | lifted-before-cap | desistir, pagar 16 ou aumentar para 20 |
      | 3 | lifted-from-start | desistir, pagar 16 ou aumentar para 20 |
      | 4 | lifted-in-final   | desistir ou pagar 16                   |

  @id:option-heads-up-in-final @betting.heads-up
  Esquema do Cenário: Regras da casa para os dois últimos jogadores de um torneio
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que a opção da casa heads-up-cap é <valor>
    E que o número de jogadores é 2, com 100 para cada um
    E que restam só dois jogadores no torneio
    Quando a terceira rua traz K♦ 3♣
    E o jogador 2 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 aumenta para 8
    E o jogador 1 aumenta para 12
    E o jogador 2 aumenta para 16
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | valor           | opções                                 |
      | 1 | stays           | desistir ou pagar 16                   |
      | 2 | lifted-in-final | desistir, pagar 16 ou aumentar para 20 |

  @id:full-bring-in-counts @betting.cap
  Cenário: O bring-in igual à aposta pequena é a primeira aposta, e conta para o limite de aumentos
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o bring-in é 4
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 só pode fazer o bring-in de 4 ou apostar 4
    Quando o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 8
    E o jogador 2 aumenta para 12
    E o jogador 3 aumenta para 16
    Então o jogador 1 só pode desistir ou pagar 16
