# language: pt
# Gerado a partir de features/en/05-stakes.feature e dos catálogos. Não edite.
Funcionalidade: Valores, antes e lugares

  @id:usual-forced-bets @table.structure @table.stakes @ante.usual-size @bring-in.amount
  Esquema do Cenário: O ante e o bring-in decorrem da aposta pequena
    Dado que o jogo é stud de sete cartas com apostas de <pequena>/<grande>
    E que a menor ficha é <ficha>
    E que o número de jogadores é 3, com 500 para cada um
    Quando os jogadores põem os antes
    Então o ante é <ante> e o bring-in é <bring-in>

    Exemplos:
      | # | pequena | grande | ficha | ante  | bring-in |
      | 1 | 4       | 8      | 1     | 1     | 2        |
      | 2 | 20      | 40     | 5     | 5     | 10       |
      | 3 | 1       | 2      | 0,25  | 0,25  | 0,50     |
      | 4 | 50      | 100    | 0,50  | 12,50 | 25       |
      | 5 | 4       | 10     | 1     | 1     | 2        |

  @id:posted-forced-bets @ante.everyone @bring-in.amount
  Esquema do Cenário: A mesa pode anunciar o seu próprio ante e bring-in
    Dado que o jogo é <jogo> com apostas de 15/30
    E que o ante é 2
    E que o bring-in é 5
    E que o número de jogadores é 3, com 100 para cada um
    Quando os jogadores põem os antes
    Então o ante é 2 e o bring-in é 5
    E o pote é de 6
    E os stacks passam a ser 98, 98 e 98

    Exemplos:
      | # | jogo                 |
      | 1 | stud de sete cartas  |
      | 2 | stud de cinco cartas |

  @id:five-card-antes @ante.by-stakes @bring-in.amount
  Esquema do Cenário: No stud de cinco cartas o ante acompanha os valores da mesa
    Dado que o jogo é stud de cinco cartas com apostas de <pequena>/<grande>
    E que a menor ficha é 0,25
    E que o número de jogadores é 4, com 50 para cada um
    Quando os jogadores põem os antes
    Então o ante é <ante> e o bring-in é <bring-in>
    E o pote é de <pote>

    Exemplos:
      | # | pequena | grande | ante | bring-in | pote |
      | 1 | 0,50    | 1      | 0    | 0,25     | 0    |
      | 2 | 10      | 20     | 1    | 5        | 4    |

  @id:five-card-ante-not-guessed @ante.by-stakes
  Cenário: Com outros valores, a mesa de cinco cartas precisa anunciar o ante
    Dado que o jogo é stud de cinco cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    Quando os jogadores põem os antes
    Então isso é recusado pela regra ante.by-stakes

  @id:ante-in-whole-chips @table.chip
  Cenário: O ante que as fichas não formam é recusado
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a menor ficha é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando os jogadores põem os antes
    Então isso é recusado pela regra table.chip

  @id:stakes-in-order @table.stakes
  Cenário: A aposta grande não pode ser menor que a pequena
    Dado que o jogo é stud de sete cartas com apostas de 8/4
    E que o número de jogadores é 3, com 100 para cada um
    Quando os jogadores põem os antes
    Então isso é recusado pela regra table.stakes

  @id:bring-in-within-small-bet @bring-in.amount
  Cenário: O bring-in não pode passar da aposta pequena
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o bring-in é 5
    E que o número de jogadores é 3, com 100 para cada um
    Quando os jogadores põem os antes
    Então isso é recusado pela regra bring-in.amount

  @id:no-limit-forced-bets @table.structure @ante.no-limit @bring-in.no-limit
  Esquema do Cenário: No jogo sem limite o bring-in decorre do ante
    Dado que o jogo é stud de sete cartas sem limite
    E que o ante é <ante>
    E que o número de jogadores é 3, com 100 para cada um
    Quando os jogadores põem os antes
    Então o ante é <ante> e o bring-in é <bring-in>

    Exemplos:
      | # | ante | bring-in |
      | 1 | 1    | 2        |
      | 2 | 7    | 14       |

  @id:no-limit-needs-an-ante @ante.no-limit
  Cenário: O jogo sem limite precisa de ante
    Dado que o jogo é stud de sete cartas sem limite
    E que o ante é 0
    E que o número de jogadores é 3, com 100 para cada um
    Quando os jogadores põem os antes
    Então isso é recusado pela regra ante.no-limit

  @id:table-sizes @table.players @ante.everyone
  Esquema do Cenário: Todos pagam o ante, de dois jogadores até a mesa cheia
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é <jogadores>, com 100 para cada um
    Quando os jogadores põem os antes
    Então o pote é de <pote>

    Exemplos:
      | # | jogo                 | jogadores | pote |
      | 1 | stud de sete cartas  | 2         | 2    |
      | 2 | stud de sete cartas  | 8         | 8    |
      | 3 | stud de cinco cartas | 2         | 2    |
      | 4 | stud de cinco cartas | 9         | 9    |

  @id:wrong-table-sizes @table.players
  Esquema do Cenário: Não se dão cartas com jogadores a menos nem a mais
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é <jogadores>, com 100 para cada um
    Quando os jogadores põem os antes
    Então isso é recusado pela regra table.players

    Exemplos:
      | # | jogo                 | jogadores |
      | 1 | stud de sete cartas  | 1         |
      | 2 | stud de sete cartas  | 9         |
      | 3 | stud de cinco cartas | 1         |
      | 4 | stud de cinco cartas | 10        |

  @id:option-max-players @table.players
  Cenário: A casa pode admitir menos jogadores
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa max-players é 8
    E que o número de jogadores é 9, com 100 para cada um
    Quando os jogadores põem os antes
    Então isso é recusado pela regra table.players
