# language: pt
# Gerado a partir de features/en/44-more-no-limit.feature e dos catálogos. Não edite.
Funcionalidade: Mais mãos do jogo sem limite

  @id:no-limit-in-other-games @bring-in.no-limit @betting.no-limit
  Esquema do Cenário: Sem limite, aposta-se do mesmo modo em todos os jogos de stud
    Dado que o jogo é <jogo> sem limite
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz <cartas abertas>
    E o jogador 3 faz o bring-in
    Então o jogador 1 só pode desistir, pagar 2 ou aumentar para qualquer valor de 4 a 99
    Quando todos pedem mesa ou pagam até o fim da rodada
    E a <rua seguinte> traz 4♠ 7♦ 5♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar de 2 a 97
    Quando o jogador 1 aposta 30
    Então o jogador 2 só pode desistir, pagar 30 ou aumentar para qualquer valor de 60 a 97

    Exemplos:
      | # | jogo                 | rua inicial  | cartas abertas | rua seguinte |
      | 1 | stud de cinco cartas | segunda rua  | K♦ 9♥ 3♣       | terceira rua |
      | 2 | razz                 | terceira rua | 3♣ 9♥ K♦       | quarta rua   |
      | 3 | stud hi-lo           | terceira rua | K♦ 9♥ 3♣       | quarta rua   |

  @id:whole-five-card-no-limit-hand @ante.no-limit @betting.no-limit @all-in.no-opponent @pot.best-hand
  Cenário: Uma mão inteira de stud de cinco cartas sem limite
    Dado que o jogo é stud de cinco cartas sem limite
    E que o ante é 1
    E que os stacks são 60, 100 e 100
    E que o jogador 1 vai receber J♥ J♣ 7♦ 4♠ 9♣
    E que o jogador 2 vai receber 8♠ K♦ 8♣ 6♥ 3♦
    E que o jogador 3 vai receber 10♥ 3♣
    Quando os jogadores põem os antes
    E a segunda rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 8
    E o jogador 2 paga
    E o jogador 3 desiste
    E a terceira rua é dada
    E o jogador 2 aposta 15
    E o jogador 1 vai all-in com 51
    E o jogador 2 paga
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então o jogador 1 ganha 123
    E os stacks passam a ser 123, 40 e 97

  @id:five-card-exact-bring-in-no-limit @bring-in.full-bet
  Cenário: Mesmo sem limite, quem faz o bring-in no stud de cinco cartas não pode abrir com mais
    Dado que o jogo é stud de cinco cartas sem limite
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a segunda rua traz K♦ 9♥ 3♣
    E o jogador 3 aposta 10
    Então isso é recusado pela regra bring-in.full-bet
    E o jogador 3 só pode fazer o bring-in de 2
