# language: es
# Generado a partir de features/en/13-no-limit.feature y de los catálogos. No lo edite.
Característica: Sin límite

  Antecedentes:
    Dado que se juega stud de siete cartas sin límite
    Y que el ante es 1

  @id:no-limit-opening @bring-in.no-limit @bring-in.full-bet
  Escenario: La carta más baja puede abrir con cualquier cantidad a partir del bring-in
    Dado que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede poner el bring-in de 2 o apostar cualquier cantidad desde 2 hasta 99
    Cuando el jugador 3 apuesta 7
    Entonces el jugador 1 solo puede retirarse, igualar 7 o subir a cualquier cantidad desde 14 hasta 99

  @id:no-limit-least-bet @betting.no-limit
  Escenario: La apuesta mínima en cualquier calle es el bring-in
    Dado que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 1
    Entonces eso se rechaza por la regla betting.no-limit
    Y el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 2 hasta 97

  @id:no-limit-least-raise @betting.minimum-raise
  Esquema del escenario: Una subida debe añadir al menos la última apuesta o subida
    Dado que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a <subida>
    Entonces el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | subida | opciones                                                             |
      | 1 | 4      | retirarse, igualar 4 o subir a cualquier cantidad desde 6 hasta 99   |
      | 2 | 10     | retirarse, igualar 10 o subir a cualquier cantidad desde 18 hasta 99 |
      | 3 | 35     | retirarse, igualar 35 o subir a cualquier cantidad desde 68 hasta 99 |

  @id:no-limit-raise-too-small @betting.minimum-raise
  Escenario: Se rechaza una subida menor
    Dado que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 10
    Y el jugador 2 sube a 17
    Entonces eso se rechaza por la regla betting.minimum-raise

  @id:no-limit-has-no-cap @betting.minimum-raise
  Escenario: El juego sin límite no tiene tope
    Dado que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 4
    Y el jugador 2 sube a 6
    Y el jugador 3 sube a 8
    Y el jugador 1 sube a 10
    Y el jugador 2 sube a 12
    Entonces el jugador 3 solo puede retirarse, igualar 12 o subir a cualquier cantidad desde 14 hasta 99

  @id:no-more-than-the-stack @all-in.table-stakes
  Escenario: Nadie apuesta más que su stack
    Dado que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 100
    Entonces eso se rechaza por la regla all-in.table-stakes

  @id:no-limit-short-all-in @all-in.no-limit-reopening
  Escenario: Un all-in que no llega a una subida entera no permite subir de nuevo a quienes ya igualaron
    Dado que los stacks son 23, 100, 26 y 100
    Cuando la tercera calle trae K♦ 9♥ 8♣ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥ 2♦
    Y el jugador 1 va all-in por 20
    Y el jugador 2 iguala
    Y el jugador 3 va all-in por 23
    Y el jugador 4 iguala
    Entonces el jugador 2 solo puede retirarse o igualar 23
    Cuando el jugador 2 sube a 43
    Entonces eso se rechaza por la regla all-in.no-limit-reopening

  @id:no-limit-raise-over-short-all-in @all-in.no-limit-reopening
  Escenario: Quien aún no ha actuado puede subir sobre un all-in corto añadiendo la última apuesta entera
    Dado que los stacks son 100, 26 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 20
    Y el jugador 2 va all-in por 23
    Entonces el jugador 3 solo puede retirarse, igualar 23 o subir a cualquier cantidad desde 43 hasta 97

  @id:no-limit-all-ins-add-up @all-in.no-limit-reopening
  Escenario: Los all-in cortos reabren las apuestas solo para quienes ahora afrontan una subida entera
    Dado que los stacks son 100, 17, 100 y 23
    Cuando la tercera calle trae K♦ 9♥ 8♣ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥ 2♦
    Y el jugador 1 apuesta 10
    Y el jugador 2 va all-in por 14
    Y el jugador 3 iguala
    Y el jugador 4 va all-in por 20
    Entonces el jugador 1 solo puede retirarse, igualar 20 o subir a cualquier cantidad desde 30 hasta 97
    Cuando el jugador 1 iguala
    Entonces el jugador 3 solo puede retirarse o igualar 20

  @id:no-limit-bet-for-less @betting.no-limit @all-in.no-limit-reopening
  Escenario: Un jugador puede ir all-in por menos de la apuesta mínima
    Dado que los stacks son 4, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar 1
    Cuando el jugador 1 va all-in por 1
    Entonces el jugador 2 solo puede retirarse, igualar 1 o subir a cualquier cantidad desde 3 hasta 97
