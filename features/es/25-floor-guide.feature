# language: es
# Generado a partir de features/en/25-floor-guide.feature y de los catálogos. No lo edite.
Característica: Consulta de una decisión

  @id:guide-exposed-down-card @irregular.exposed-down-card @irregular.floor-rules
  Escenario: Una carta tapada expuesta, según el reglamento
    Dado que la guía de sala está abierta en irregular.exposed-down-card
    Cuando el hecho both es false
    Entonces según roberts la decisión es upcard-no-bring-in
    Y según tda la decisión es upcard
    Y según wsop-live-2024 la decisión es upcard-if-alone
    Y según wsop-tournament-2024 la decisión es misdeal
    Cuando el hecho both es true
    Entonces según roberts la decisión es dead-hand
    Y según tda y wsop-live-2024 la decisión es misdeal-for-both
    Y según wsop-tournament-2024 la decisión es misdeal

  @id:guide-two-players-exposed @irregular.exposed-down-card
  Escenario: A dos jugadores se les expone una carta tapada a cada uno
    Dado que la guía de sala está abierta en irregular.exposed-down-card
    Cuando el hecho both es false
    Y el hecho another es true
    Entonces según roberts y wsop-live-2024 la decisión es misdeal-for-two-players
    Y según tda la decisión es upcard
    Y según wsop-tournament-2024 la decisión es misdeal

  @id:guide-exposed-and-third-up @irregular.exposed-down-card
  Escenario: Se expone una carta tapada, y la última carta también se reparte boca arriba
    Dado que la guía de sala está abierta en irregular.exposed-down-card
    Cuando el hecho both es false
    Y el hecho last-up es true
    Entonces según roberts, tda y wsop-live-2024 la decisión es no-rule
    Y según wsop-tournament-2024 la decisión es misdeal

  @id:guide-misdeal @irregular.misdeal
  Escenario: Cuándo es tarde para declarar un error de reparto
    Dado que la guía de sala está abierta en irregular.misdeal
    Cuando el hecho two-acted es false
    Y el hecho substantial es false
    Y el hecho one-card es false
    Entonces según roberts la decisión es misdeal
    Y según wsop-live-2024 la decisión es misdeal-in-cash
    Y según tda y wsop-tournament-2024 la decisión es replay
    Cuando el hecho one-card es true
    Entonces según roberts y wsop-live-2024 la decisión es put-right
    Y según wsop-tournament-2024 la decisión es put-right-in-a-tournament
    Y según tda la decisión es replay
    Cuando el hecho one-card es false
    Y el hecho two-acted es true
    Entonces según roberts y wsop-live-2024 la decisión es too-late
    Y según tda y wsop-tournament-2024 la decisión es replay
    Cuando el hecho substantial es true
    Entonces según tda y wsop-tournament-2024 la decisión es play-on

  @id:guide-boxed-card @irregular.boxed-card
  Escenario: Una carta vuelta, y varias
    Dado que la guía de sala está abierta en irregular.boxed-card
    Cuando el hecho several es false
    Entonces la decisión es scrap
    Cuando el hecho several es true
    Y el hecho opening es true
    Entonces según roberts la decisión es misdeal
    Y según wsop-live-2024 la decisión es void
    Y según tda y wsop-tournament-2024 la decisión es misdeal-on-the-deal
    Cuando el hecho opening es false
    Entonces según tda y wsop-tournament-2024 la decisión es scraps

  @id:guide-card-off-the-table @irregular.card-off-the-table
  Escenario: Una carta fuera de la mesa, al repartirla o porque se deja caer
    Dado que la guía de sala está abierta en irregular.card-off-the-table
    Cuando el hecho dealt-off es true
    Entonces la decisión es exposed
    Cuando el hecho dealt-off es false
    Entonces según roberts y tda la decisión es plays
    Y según wsop-live-2024 y wsop-tournament-2024 la decisión es may-be-dead

  @id:guide-premature-card @irregular.premature-card
  Escenario: Una carta prematura se aparta, se conserva o se vuelve a barajar
    Dado que la guía de sala está abierta en irregular.premature-card
    Cuando el hecho seen es false
    Entonces según roberts la decisión es set-aside
    Y según tda, wsop-live-2024 y wsop-tournament-2024 la decisión es reshuffle
    Cuando el hecho seen es true
    Entonces según roberts la decisión es kept

  @id:guide-burn-error @irregular.burn-error
  Escenario: Un error al quemar se corrige, o se mantiene
    Dado que la guía de sala está abierta en irregular.burn-error
    Cuando el hecho seen es false
    Y el hecho street-begun es false
    Entonces según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es restore
    Y según tda la decisión es stop
    Cuando el hecho street-begun es true
    Entonces según roberts y wsop-live-2024 la decisión es floor-decides
    Y según tda y wsop-tournament-2024 la decisión es stands
    Cuando el hecho seen es true
    Entonces según roberts y wsop-live-2024 la decisión es kept
    Y según wsop-tournament-2024 la decisión es stands
    Cuando el hecho street-begun es false
    Entonces según wsop-tournament-2024 la decisión es kept-in-a-tournament

  @id:guide-last-card-up @irregular.last-card-up
  Escenario: Una séptima carta boca arriba, según los jugadores que queden
    Dado que la guía de sala está abierta en irregular.last-card-up
    Cuando el hecho all-in es true
    Y el hecho betting-left es false
    Entonces según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es all-in-keeps
    Y según tda la decisión es kept
    Cuando el hecho all-in es false
    Y el hecho betting-left es true
    Y el hecho heads-up es true
    Y el hecho first es true
    Entonces según roberts la decisión es both-up
    Y según wsop-live-2024 y wsop-tournament-2024 la decisión es all-up
    Y según tda la decisión es replaced
    Cuando el hecho first es false
    Entonces según roberts la decisión es second-may-declare
    Y según wsop-live-2024 y wsop-tournament-2024 la decisión es may-declare
    Cuando el hecho heads-up es false
    Entonces según roberts la decisión es rest-down
    Y según wsop-live-2024 y wsop-tournament-2024 la decisión es may-declare
    Cuando el hecho first es true
    Entonces según roberts la decisión es rest-down
    Y según wsop-live-2024 y wsop-tournament-2024 la decisión es all-up

  @id:guide-fouled-deck @irregular.fouled-deck
  Escenario: Qué defectos de la baraja anulan una mano
    Dado que la guía de sala está abierta en irregular.fouled-deck
    Cuando el hecho duplicate es true
    Entonces la decisión es void
    Cuando el hecho duplicate es false
    Y el hecho foreign es true
    Entonces la decisión es void-for-the-back
    Cuando el hecho foreign es false
    Entonces la decisión es stands

  @id:guide-fault-kept-quiet @irregular.fouled-deck
  Escenario: Quien sabía de un defecto en la baraja y apostó puede quedarse sin recuperar nada
    Dado que la guía de sala está abierta en irregular.fouled-deck
    Cuando el hecho knew es true
    Y el hecho duplicate es true
    Y el hecho foreign es false
    Entonces según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es refund-at-risk
    Y según tda la decisión es void
    Cuando el hecho duplicate es false
    Entonces la decisión es stands
    Cuando el hecho foreign es true
    Entonces la decisión es refund-at-risk

  @id:guide-wrong-count @irregular.wrong-count
  Escenario: Cartas de más, cartas de menos, o falta solo la séptima
    Dado que la guía de sala está abierta en irregular.wrong-count
    Cuando el hecho only-last es false
    Entonces la decisión es dead-hand
    Cuando el hecho only-last es true
    Entonces la decisión es may-be-live

  @id:guide-announcements @irregular.announcements
  Escenario: El crupier anuncia las parejas y las subidas, pero no las manos posibles
    Dado que la guía de sala está abierta en irregular.announcements
    Entonces la decisión es announce

  @id:guide-wrong-bring-in @irregular.wrong-bring-in
  Escenario: Un bring-in equivocado, antes y después de que actúe el siguiente jugador
    Dado que la guía de sala está abierta en irregular.wrong-bring-in
    Cuando el hecho next-acted es false
    Entonces la decisión es corrected
    Cuando el hecho next-acted es true
    Entonces la decisión es stands

  @id:guide-absent-player @irregular.absent-player
  Escenario: Un jugador ausente, en una partida de cash y en un torneo
    Dado que la guía de sala está abierta en irregular.absent-player
    Cuando el hecho back es true
    Y el hecho seated es false
    Entonces según roberts la decisión es plays
    Y según wsop-live-2024 la decisión es floor-decides
    Y según tda y wsop-tournament-2024 la decisión es killed
    Cuando el hecho back es false
    Y el hecho seated es true
    Entonces según roberts y wsop-live-2024 la decisión es killed-in-turn
    Y según wsop-tournament-2024 la decisión es abandoned
    Y según tda la decisión es may-be-penalised

  @id:guide-out-of-turn @irregular.out-of-turn
  Escenario: Cuándo es vinculante una acción fuera de turno
    Dado que la guía de sala está abierta en irregular.out-of-turn
    Cuando el hecho early-check es true
    Y el hecho early-fold es false
    Y el hecho chips-between es false
    Y el hecho changed es false
    Entonces según roberts la decisión es check-binds
    Y según tda y wsop-tournament-2024 la decisión es binds
    Y según wsop-live-2024 la decisión es binds-in-cash
    Cuando el hecho early-check es false
    Entonces según roberts la decisión es may-bind
    Cuando el hecho chips-between es true
    Entonces según roberts la decisión es may-bind-after-a-call
    Cuando el hecho changed es true
    Entonces según roberts la decisión es free
    Y según tda y wsop-tournament-2024 la decisión es released
    Y según wsop-live-2024 la decisión es released-in-cash
    Cuando el hecho early-fold es true
    Entonces según tda y wsop-tournament-2024 la decisión es fold-binds
    Y según roberts y wsop-live-2024 la decisión es fold-in-cash

  @id:guide-early-check-heads-up @irregular.out-of-turn
  Escenario: Con dos jugadores en un torneo, quien pasa antes de tiempo pierde el derecho a subir
    Dado que la guía de sala está abierta en irregular.out-of-turn
    Cuando el hecho changed es true
    Y el hecho passive-heads-up es true
    Entonces según wsop-tournament-2024 la decisión es stays-passive
    Y según tda la decisión es released

  @id:guide-skipped-player @irregular.skipped-player
  Escenario: Con qué prontitud debe avisar un jugador al que se han saltado
    Dado que la guía de sala está abierta en irregular.skipped-player
    Cuando el hecho two-behind es false
    Y el hecho three-behind es false
    Y el hecho substantial-behind es false
    Entonces según roberts la decisión es before-three
    Y según wsop-live-2024 la decisión es before-two
    Y según tda y wsop-tournament-2024 la decisión es in-time
    Cuando el hecho two-behind es true
    Y el hecho substantial-behind es true
    Entonces según roberts la decisión es before-three
    Y según wsop-live-2024 la decisión es after-two
    Y según tda y wsop-tournament-2024 la decisión es too-late
    Cuando el hecho three-behind es true
    Entonces según roberts la decisión es after-three

  @id:guide-string-bet @irregular.string-bet
  Escenario: Una subida en varios movimientos vale como subir o como igualar
    Dado que la guía de sala está abierta en irregular.string-bet
    Cuando el hecho announced es true
    Entonces según roberts y wsop-live-2024 la decisión es raise
    Y según tda y wsop-tournament-2024 la decisión es raise-as-named
    Cuando el hecho no-limit es true
    Entonces según roberts la decisión es raise-until-hands-rest
    Y según wsop-live-2024 la decisión es call-then-one-move
    Cuando el hecho announced es false
    Y el hecho all-needed es true
    Y el hecho half-in es true
    Entonces la decisión es call-by-the-chips
    Cuando el hecho all-needed es false
    Entonces la decisión es least-raise
    Cuando el hecho half-in es false
    Entonces la decisión es call

  @id:guide-oversize-chip @irregular.oversize-chip
  Escenario: Poner una sola ficha grande es igualar, salvo que se anuncie una subida
    Dado que la guía de sala está abierta en irregular.oversize-chip
    Cuando el hecho announced es false
    Entonces la decisión es call
    Cuando el hecho announced es true
    Entonces según roberts y wsop-live-2024 la decisión es raise
    Y según tda y wsop-tournament-2024 la decisión es raise-to-the-most

  @id:guide-underbet @irregular.underbet
  Escenario: Una apuesta demasiado pequeña se corrige durante su ronda
    Dado que la guía de sala está abierta en irregular.underbet
    Cuando el hecho street-over es false
    Y el hecho under-half es true
    Entonces la decisión es call
    Cuando el hecho under-half es false
    Entonces según roberts y wsop-live-2024 la decisión es corrected
    Y según tda y wsop-tournament-2024 la decisión es corrected-for-all
    Cuando el hecho street-over es true
    Entonces la decisión es stands

  @id:guide-underbet-in-a-tournament @irregular.underbet
  Escenario: En un torneo, una apuesta demasiado pequeña se corrige mientras no se haya repartido la calle siguiente
    Dado que la guía de sala está abierta en irregular.underbet
    Cuando el hecho street-over es true
    Y el hecho still-time es true
    Y el hecho under-half es false
    Entonces según tda y wsop-tournament-2024 la decisión es still-corrected
    Y según roberts y wsop-live-2024 la decisión es stands
    Cuando el hecho under-half es true
    Entonces según tda y wsop-tournament-2024 la decisión es still-a-call
    Cuando el hecho still-time es false
    Entonces según tda y wsop-tournament-2024 la decisión es stands

  @id:guide-fold-with-no-bet @irregular.fold-with-no-bet
  Escenario: Si se sigue repartiendo o no a un jugador que se retiró sin haber apuesta
    Dado que la guía de sala está abierta en irregular.fold-with-no-bet
    Entonces según roberts y wsop-live-2024 la decisión es still-dealt
    Y según tda y wsop-tournament-2024 la decisión es binds

  @id:guide-no-cards-after-a-fold @irregular.fold-with-no-bet
  Esquema del escenario: La casa puede dejar de repartir a quien se retiró sin apuesta que igualar
    Dado que la opción de la casa seven-card.floor-rules es <valor>
    Y que la opción de la casa seven-card.deal-after-free-fold es false
    Y que la guía de sala está abierta en irregular.fold-with-no-bet
    Entonces la decisión es no-more-cards

    Ejemplos:
      | # | valor          |
      | 1 | roberts        |
      | 2 | wsop-live-2024 |

  @id:guide-upcards-picked-up @irregular.upcards-picked-up
  Escenario: Recoger las cartas descubiertas es retirarse solo si hay una apuesta enfrente
    Dado que la guía de sala está abierta en irregular.upcards-picked-up
    Cuando el hecho facing es true
    Entonces la decisión es dead-hand
    Cuando el hecho facing es false
    Entonces la decisión es live

  @id:guide-unprotected-hand @irregular.unprotected-hand
  Escenario: Una mano sin proteger no da derecho a reclamar
    Dado que la guía de sala está abierta en irregular.unprotected-hand
    Entonces según roberts y wsop-live-2024 la decisión es no-redress
    Y según tda y wsop-tournament-2024 la decisión es uncalled-bet-back
    Cuando el hecho tabled es true
    Entonces según tda y wsop-tournament-2024 la decisión es tabled-winner
    Y según roberts y wsop-live-2024 la decisión es no-redress

  @id:guide-miscalled-hand @irregular.miscalled-hand
  Escenario: Las cartas mandan hasta que empieza la siguiente mano
    Dado que la guía de sala está abierta en irregular.miscalled-hand
    Cuando el hecho next-hand es false
    Entonces la decisión es cards-speak
    Cuando el hecho next-hand es true
    Entonces según roberts y wsop-tournament-2024 la decisión es stands
    Y según tda la decisión es reading-stands
    Y según wsop-live-2024 la decisión es stands-unless-the-house-erred

  @id:guide-beaten-on-board @irregular.beaten-on-board
  Escenario: No se devuelve lo que se iguala sin posibilidad de ganar
    Dado que la guía de sala está abierta en irregular.beaten-on-board
    Entonces la decisión es no-refund

  @id:guide-dealer-card-exposed @irregular.dealer-card-exposed
  Escenario: Una carta del crupier expuesta anula la ronda
    Dado que la guía de sala está abierta en irregular.dealer-card-exposed
    Entonces la decisión es void

  @id:guide-player-miscount @irregular.player-miscount
  Escenario: La mano de un jugador con un número incorrecto de cartas se anula
    Dado que la opción de la casa caribbean.rulings es practice
    Y que la guía de sala está abierta en irregular.player-miscount
    Entonces la decisión es hand-void

  @id:guide-dealer-miscount @irregular.dealer-miscount
  Escenario: Un crupier con cuatro cartas, y con cualquier otro número incorrecto
    Dado que la opción de la casa caribbean.rulings es practice
    Y que la guía de sala está abierta en irregular.dealer-miscount
    Cuando el hecho four es true
    Entonces la decisión es fifth-card
    Cuando el hecho four es false
    Entonces la decisión es void

  @id:guide-face-up-card @irregular.face-up-card
  Escenario: Una carta boca arriba se desecha, y dos anulan la ronda
    Dado que la opción de la casa caribbean.rulings es practice
    Y que la guía de sala está abierta en irregular.face-up-card
    Cuando el hecho several es false
    Entonces la decisión es discarded
    Cuando el hecho several es true
    Entonces la decisión es void

  @id:guide-card-drawn-in-error @irregular.card-drawn-in-error
  Escenario: Una carta sacada por error que nadie ha visto es la siguiente en repartirse
    Dado que la guía de sala está abierta en irregular.card-drawn-in-error
    Entonces la decisión es next-card

  @id:guide-shuffler-fault @irregular.shuffler-fault
  Escenario: Un atasco o un mazo incorrecto anulan la ronda
    Dado que la guía de sala está abierta en irregular.shuffler-fault
    Entonces la decisión es void

  @id:guide-sharing-information @irregular.sharing-information
  Escenario: Compartir información sobre las cartas deja muerta la mano
    Dado que la opción de la casa caribbean.rulings es practice
    Y que la guía de sala está abierta en irregular.sharing-information
    Entonces la decisión es dead-hand

  @id:guide-wrong-backbet @irregular.wrong-backbet
  Escenario: Una segunda apuesta incorrecta, antes y después de que el crupier muestre
    Dado que la guía de sala está abierta en irregular.wrong-backbet
    Cuando el hecho revealed es false
    Entonces la decisión es corrected
    Cuando el hecho revealed es true
    Entonces la decisión es supervisor

  @id:guide-late-bet @irregular.late-bet
  Escenario: Una apuesta tardía no juega
    Dado que la guía de sala está abierta en irregular.late-bet
    Entonces la decisión es no-action

  @id:guide-jackpot-hand @irregular.jackpot-hand
  Escenario: Una mano con premio del jackpot se verifica antes de pagarse
    Dado que la guía de sala está abierta en irregular.jackpot-hand
    Entonces la decisión es verify

  @id:guide-no-free-fold @irregular.fold-with-no-bet
  Escenario: Donde retirarse exige que haya una apuesta, se pide al jugador que pase
    Dado que la opción de la casa seven-card.fold-without-bet es false
    Y que la guía de sala está abierta en irregular.fold-with-no-bet
    Entonces la decisión es not-allowed

  @id:guide-no-upcard @irregular.no-upcard
  Escenario: Con todas las cartas boca abajo, el jefe de sala descubre una
    Dado que la guía de sala está abierta en irregular.no-upcard
    Entonces la decisión es one-at-random

  @id:guide-joker @irregular.joker
  Escenario: Un comodín, antes y después de que haya acción
    Dado que la guía de sala está abierta en irregular.joker
    Cuando el hecho acted-on es false
    Y el hecho substantial es false
    Entonces según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es replaced
    Y según tda la decisión es misdeal
    Cuando el hecho acted-on es true
    Y el hecho substantial es true
    Entonces según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es dead-hand
    Y según tda la decisión es scrap
