# language: es
# Generado a partir de features/en/44-more-no-limit.feature y de los catálogos. No lo edite.
Característica: Más manos sin límite

  @id:no-limit-in-other-games @bring-in.no-limit @betting.no-limit
  Esquema del escenario: En la modalidad sin límite se apuesta igual en todos los juegos de stud
    Dado que se juega <juego> sin límite
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae <cartas descubiertas>
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 2 o subir a cualquier cantidad desde 4 hasta 99
    Cuando todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae 4♠ 7♦ 5♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 2 hasta 97
    Cuando el jugador 1 apuesta 30
    Entonces el jugador 2 solo puede retirarse, igualar 30 o subir a cualquier cantidad desde 60 hasta 97

    Ejemplos:
      | # | juego                | calle inicial | cartas descubiertas | calle siguiente |
      | 1 | stud de cinco cartas | segunda calle | K♦ 9♥ 3♣            | tercera calle   |
      | 2 | razz                 | tercera calle | 3♣ 9♥ K♦            | cuarta calle    |
      | 3 | stud ocho o mejor    | tercera calle | K♦ 9♥ 3♣            | cuarta calle    |

  @id:whole-five-card-no-limit-hand @ante.no-limit @betting.no-limit @all-in.no-opponent @pot.best-hand
  Escenario: Una mano de stud de cinco cartas sin límite de principio a fin
    Dado que se juega stud de cinco cartas sin límite
    Y que el ante es 1
    Y que los stacks son 60, 100 y 100
    Y que el jugador 1 va a recibir J♥ J♣ 7♦ 4♠ 9♣
    Y que el jugador 2 va a recibir 8♠ K♦ 8♣ 6♥ 3♦
    Y que el jugador 3 va a recibir 10♥ 3♣
    Cuando se ponen los antes
    Y se reparte la segunda calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 8
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y se reparte la tercera calle
    Y el jugador 2 apuesta 15
    Y el jugador 1 va all-in por 51
    Y el jugador 2 iguala
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces el jugador 1 gana 123
    Y los stacks quedan en 123, 40 y 97

  @id:five-card-exact-bring-in-no-limit @bring-in.full-bet
  Escenario: Ni siquiera en el juego sin límite puede abrir con más quien pone el bring-in en el stud de cinco cartas
    Dado que se juega stud de cinco cartas sin límite
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la segunda calle trae K♦ 9♥ 3♣
    Y el jugador 3 apuesta 10
    Entonces eso se rechaza por la regla bring-in.full-bet
    Y el jugador 3 solo puede poner el bring-in de 2
