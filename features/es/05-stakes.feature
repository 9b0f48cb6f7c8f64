# language: es
# Generado a partir de features/en/05-stakes.feature y de los catálogos. No lo edite.
Característica: Límites, antes y asientos

  @id:usual-forced-bets @table.structure @table.stakes @ante.usual-size @bring-in.amount
  Esquema del escenario: El ante y el bring-in se derivan de la apuesta pequeña
    Dado que se juega stud de siete cartas con apuestas de <pequeña>/<grande>
    Y que la ficha más pequeña es de <ficha>
    Y que el número de jugadores es 3, con 500 cada uno
    Cuando se ponen los antes
    Entonces el ante es <ante> y el bring-in es <bring-in>

    Ejemplos:
      | # | pequeña | grande | ficha | ante  | bring-in |
      | 1 | 4       | 8      | 1     | 1     | 2        |
      | 2 | 20      | 40     | 5     | 5     | 10       |
      | 3 | 1       | 2      | 0,25  | 0,25  | 0,50     |
      | 4 | 50      | 100    | 0,50  | 12,50 | 25       |
      | 5 | 4       | 10     | 1     | 1     | 2        |

  @id:posted-forced-bets @ante.everyone @bring-in.amount
  Esquema del escenario: Una mesa puede anunciar su propio ante y su propio bring-in
    Dado que se juega <juego> con apuestas de 15/30
    Y que el ante es 2
    Y que el bring-in es 5
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando se ponen los antes
    Entonces el ante es 2 y el bring-in es 5
    Y el bote es de 6
    Y los stacks quedan en 98, 98 y 98

    Ejemplos:
      | # | juego                |
      | 1 | stud de siete cartas |
      | 2 | stud de cinco cartas |

  @id:five-card-antes @ante.by-stakes @bring-in.amount
  Esquema del escenario: En el stud de cinco cartas, el ante depende de los límites
    Dado que se juega stud de cinco cartas con apuestas de <pequeña>/<grande>
    Y que la ficha más pequeña es de 0,25
    Y que el número de jugadores es 4, con 50 cada uno
    Cuando se ponen los antes
    Entonces el ante es <ante> y el bring-in es <bring-in>
    Y el bote es de <bote>

    Ejemplos:
      | # | pequeña | grande | ante | bring-in | bote |
      | 1 | 0,50    | 1      | 0    | 0,25     | 0    |
      | 2 | 10      | 20     | 1    | 5        | 4    |

  @id:five-card-ante-not-guessed @ante.by-stakes
  Escenario: Con otros límites de stud de cinco cartas, la mesa debe anunciar un ante
    Dado que se juega stud de cinco cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla ante.by-stakes

  @id:ante-in-whole-chips @table.chip
  Escenario: Se rechaza un ante que no se puede formar con las fichas
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la ficha más pequeña es de 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla table.chip

  @id:stakes-in-order @table.stakes
  Escenario: La apuesta grande no puede ser menor que la apuesta pequeña
    Dado que se juega stud de siete cartas con apuestas de 8/4
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla table.stakes

  @id:bring-in-within-small-bet @bring-in.amount
  Escenario: El bring-in no puede ser mayor que la apuesta pequeña
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el bring-in es 5
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla bring-in.amount

  @id:no-limit-forced-bets @table.structure @ante.no-limit @bring-in.no-limit
  Esquema del escenario: En el juego sin límite, el bring-in se deriva del ante
    Dado que se juega stud de siete cartas sin límite
    Y que el ante es <ante>
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando se ponen los antes
    Entonces el ante es <ante> y el bring-in es <bring-in>

    Ejemplos:
      | # | ante | bring-in |
      | 1 | 1    | 2        |
      | 2 | 7    | 14       |

  @id:no-limit-needs-an-ante @ante.no-limit
  Escenario: Una partida sin límite debe tener ante
    Dado que se juega stud de siete cartas sin límite
    Y que el ante es 0
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla ante.no-limit

  @id:table-sizes @table.players @ante.everyone
  Esquema del escenario: Todos en la mesa ponen el ante, desde dos jugadores hasta una mesa llena
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es <jugadores>, con 100 cada uno
    Cuando se ponen los antes
    Entonces el bote es de <bote>

    Ejemplos:
      | # | juego                | jugadores | bote |
      | 1 | stud de siete cartas | 2         | 2    |
      | 2 | stud de siete cartas | 8         | 8    |
      | 3 | stud de cinco cartas | 2         | 2    |
      | 4 | stud de cinco cartas | 9         | 9    |

  @id:wrong-table-sizes @table.players
  Esquema del escenario: No se reparte una mano si faltan o sobran jugadores
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es <jugadores>, con 100 cada uno
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla table.players

    Ejemplos:
      | # | juego                | jugadores |
      | 1 | stud de siete cartas | 1         |
      | 2 | stud de siete cartas | 9         |
      | 3 | stud de cinco cartas | 1         |
      | 4 | stud de cinco cartas | 10        |

  @id:option-max-players @table.players
  Escenario: La casa puede sentar a menos jugadores
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa max-players es 8
    Y que el número de jugadores es 9, con 100 cada uno
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla table.players
