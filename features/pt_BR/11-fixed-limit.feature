# language: pt
# Gerado a partir de features/en/11-fixed-limit.feature e dos catálogos. Não edite.
Funcionalidade: Valores das apostas no limite fixo

  @id:seven-card-bet-sizes @betting.fixed-limit
  Esquema do Cenário: O stud de sete cartas passa à aposta grande na quinta rua
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 2 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então o jogador 1 só pode <opções>
    Quando o jogador 1 aposta <aposta>
    Então o jogador 2 só pode <respostas>

    Exemplos:
      | # | rua        | opções                            | aposta | respostas                             |
      | 1 | quarta rua | desistir, pedir mesa ou apostar 4 | 4      | desistir, pagar 4 ou aumentar para 8  |
      | 2 | quinta rua | desistir, pedir mesa ou apostar 8 | 8      | desistir, pagar 8 ou aumentar para 16 |
      | 3 | sexta rua  | desistir, pedir mesa ou apostar 8 | 8      | desistir, pagar 8 ou aumentar para 16 |
      | 4 | sétima rua | desistir, pedir mesa ou apostar 8 | 8      | desistir, pagar 8 ou aumentar para 16 |

  @id:five-card-bet-sizes @betting.fixed-limit
  Esquema do Cenário: O stud de cinco cartas passa à aposta grande na quarta rua
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    E que o jogador 2 vai receber J♥ 9♣ 7♦ 4♠ J♣
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então o jogador 1 só pode <opções>
    Quando o jogador 1 aposta <aposta>
    Então o jogador 2 só pode <respostas>

    Exemplos:
      | # | rua          | opções                             | aposta | respostas                              |
      | 1 | terceira rua | desistir, pedir mesa ou apostar 10 | 10     | desistir, pagar 10 ou aumentar para 20 |
      | 2 | quarta rua   | desistir, pedir mesa ou apostar 20 | 20     | desistir, pagar 20 ou aumentar para 40 |
      | 3 | quinta rua   | desistir, pedir mesa ou apostar 20 | 20     | desistir, pagar 20 ou aumentar para 40 |

  @id:wrong-bet-size @betting.fixed-limit
  Esquema do Cenário: A aposta de qualquer outro valor é recusada
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber K♥ 8♠ K♦ Q♣ 6♥
    E que o jogador 2 vai receber A♥ A♦ 9♣ 7♦ 4♠
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 1 aposta <aposta>
    Então isso é recusado pela regra betting.fixed-limit

    Exemplos:
      | # | aposta |
      | 1 | 4      |
      | 2 | 7      |
      | 3 | 9      |
      | 4 | 16     |

  @id:open-pair-changes-nothing @betting.open-pair
  Esquema do Cenário: O par aberto não permite a aposta grande
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz K♠ 7♦ 5♥
    E o jogador 1 aposta 20
    Então isso é recusado pela regra betting.open-pair
    E o jogador 1 só pode desistir, pedir mesa ou apostar 10

    Exemplos:
      | # | jogo                 | rua inicial  | rua seguinte |
      | 1 | stud de sete cartas  | terceira rua | quarta rua   |
      | 2 | stud de cinco cartas | segunda rua  | terceira rua |

  @id:open-pair-by-book @betting.open-pair
  Esquema do Cenário: Os regulamentos divergem sobre o par aberto
    Dado que o regulamento é <regulamento>
    E que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz K♠ 7♦ 5♥
    Então o jogador 1 só pode <opções>

    Exemplos:
      | # | regulamento          | jogo                 | rua inicial  | rua seguinte | opções                                         |
      | 1 | roberts              | stud de sete cartas  | terceira rua | quarta rua   | desistir, pedir mesa, apostar 10 ou apostar 20 |
      | 2 | roberts              | stud de cinco cartas | segunda rua  | terceira rua | desistir, pedir mesa, apostar 10 ou apostar 20 |
      | 3 | wsop-live-2024       | stud de sete cartas  | terceira rua | quarta rua   | desistir, pedir mesa, apostar 10 ou apostar 20 |
      | 4 | wsop-tournament-2024 | stud de sete cartas  | terceira rua | quarta rua   | desistir, pedir mesa ou apostar 10             |
      | 5 | online               | stud de sete cartas  | terceira rua | quarta rua   | desistir, pedir mesa, apostar 10 ou apostar 20 |
      | 6 | online               | stud de cinco cartas | segunda rua  | terceira rua | desistir, pedir mesa ou apostar 10             |

  @id:open-pair-raises @betting.open-pair
  Cenário: Com par aberto, um aumento grande encerra a escolha de valores
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa open-pair-big-bet é true
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz K♠ 7♦ 5♥
    E o jogador 1 aposta 10
    Então o jogador 2 só pode desistir, pagar 10, aumentar para 20 ou aumentar para 30
    Quando o jogador 2 aumenta para 30
    Então o jogador 3 só pode desistir, pagar 30 ou aumentar para 50

  @id:open-pair-is-for-everyone @betting.open-pair
  Cenário: Se o par aberto pede mesa, os outros têm a mesma escolha
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa open-pair-big-bet é true
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz K♠ 7♦ 5♥
    E o jogador 1 pede mesa
    Então o jogador 2 só pode desistir, pedir mesa, apostar 10 ou apostar 20

  @id:hidden-pair-is-not-open @betting.open-pair
  Cenário: Par com carta fechada não é par aberto
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa open-pair-big-bet é true
    E que o ante é 1
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber K♥ 8♠ K♦ Q♣
    E que o jogador 2 vai receber A♥ A♦ 9♣ 7♦
    Quando todos pedem mesa ou pagam até sair a quarta rua
    E o jogador 1 aposta 20
    Então isso é recusado pela regra betting.open-pair

  @id:all-in-between-the-bets @betting.open-pair
  Cenário: Com par aberto, o aumento sobre um all-in maior que a aposta pequena é no valor da aposta grande
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa open-pair-big-bet é true
    E que o ante é 1
    E que os stacks são 21, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz K♠ 7♦ 5♥
    E o jogador 1 vai all-in com 15
    Então o jogador 2 só pode desistir, pagar 15 ou aumentar para 35
