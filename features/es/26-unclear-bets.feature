# language: es
# Generado a partir de features/en/26-unclear-bets.feature y de los catálogos. No lo edite.
Característica: Consulta de una decisión sobre una apuesta dudosa

  @id:guide-spoken-action @irregular.spoken-action
  Escenario: Las palabras son vinculantes, salvo que en un torneo las fichas llegaran primero
    Dado que la guía de sala está abierta en irregular.spoken-action
    Cuando el hecho words-first es true
    Entonces según roberts y wsop-live-2024 la decisión es words-bind
    Y según tda y wsop-tournament-2024 la decisión es words-first
    Cuando el hecho words-first es false
    Entonces según roberts y wsop-live-2024 la decisión es words-bind
    Y según tda y wsop-tournament-2024 la decisión es chips-first

  @id:guide-impossible-words @irregular.impossible-words
  Escenario: Pasar frente a una apuesta, e igualar o subir cuando no la hay
    Dado que la guía de sala está abierta en irregular.impossible-words
    Cuando el hecho said-check es true
    Entonces la decisión es no-raise
    Cuando el hecho said-check es false
    Y el hecho said-call es true
    Entonces la decisión es check
    Cuando el hecho said-call es false
    Entonces la decisión es least-bet

  @id:guide-vague-words @irregular.vague-words
  Escenario: Una promesa, una apuesta del bote y un importe con dos significados
    Dado que la guía de sala está abierta en irregular.vague-words
    Cuando el hecho conditional es true
    Entonces la decisión es may-bind
    Cuando el hecho conditional es false
    Y el hecho said-pot es true
    Entonces la decisión es least-wager
    Cuando el hecho said-pot es false
    Entonces la decisión es largest-within-the-pot

  @id:guide-opening-chip @irregular.opening-chip
  Escenario: Sin apuesta que igualar, una sola ficha grande es la mayor apuesta que cubra
    Dado que la guía de sala está abierta en irregular.opening-chip
    Entonces la decisión es the-most

  @id:guide-several-chips @irregular.several-chips
  Escenario: Varias fichas son una subida solo si sobra una y llegan a media subida
    Dado que la guía de sala está abierta en irregular.several-chips
    Cuando el hecho each-needed es true
    Y el hecho half-over es true
    Entonces la decisión es call-by-the-chips
    Cuando el hecho each-needed es false
    Entonces la decisión es raise
    Cuando el hecho half-over es false
    Entonces la decisión es call
    Cuando el hecho last-chips es true
    Entonces según tda la decisión es all-in
    Y según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es call

  @id:guide-chips-already-out @irregular.chips-already-out
  Escenario: Qué ocurre con las fichas de una apuesta anterior
    Dado que la guía de sala está abierta en irregular.chips-already-out
    Cuando el hecho pulled-back es false
    Y el hecho covered es false
    Y el hecho disturbed es false
    Entonces la decisión es new-chips-only
    Cuando el hecho disturbed es true
    Entonces la decisión es all-together
    Cuando el hecho covered es true
    Entonces la decisión es added-to-enough
    Cuando el hecho pulled-back es true
    Entonces según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es whole-chip
    Y según tda la decisión es bound-by-half
    Cuando el hecho covered es false
    Entonces según roberts, wsop-live-2024 y wsop-tournament-2024 la decisión es afresh
    Y según tda la decisión es bound-to-call

  @id:guide-short-call @irregular.short-call
  Escenario: Cuándo debe poner lo que falta quien iguala de menos
    Dado que la guía de sala está abierta en irregular.short-call
    Cuando el hecho misled es false
    Y el hecho called es true
    Entonces según roberts y wsop-live-2024 la decisión es made-up
    Y según tda y wsop-tournament-2024 la decisión es accepted
    Cuando el hecho misled es true
    Y el hecho called es false
    Y el hecho first-bet es true
    Entonces según roberts y wsop-live-2024 la decisión es may-reconsider
    Y según tda y wsop-tournament-2024 la decisión es full-call
    Cuando el hecho first-bet es false
    Entonces según tda y wsop-tournament-2024 la decisión es floor-decides

  @id:guide-forward-motion @irregular.forward-motion
  Escenario: El jefe de sala decide sobre las fichas que se movieron hacia delante
    Dado que la guía de sala está abierta en irregular.forward-motion
    Cuando el hecho no-limit es false
    Entonces la decisión es floor-decides
    Cuando el hecho no-limit es true
    Entonces según tda, wsop-live-2024 y wsop-tournament-2024 la decisión es at-most-a-call
    Y según roberts la decisión es not-binding

  @id:guide-chips-behind @irregular.chips-behind
  Escenario: El jefe de sala decide sobre las fichas que aparecen tras un all-in
    Dado que la guía de sala está abierta en irregular.chips-behind
    Entonces la decisión es floor-decides
