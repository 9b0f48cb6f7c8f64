# language: es
# Generado a partir de features/en/46-floor-guide-more-games.feature y de los catálogos. No lo edite.
Característica: Decisiones que dependen del juego o de la estructura de apuestas

  @id:guide-pot-said @irregular.vague-words
  Escenario: En límite de bote, decir «bote» indica un importe
    Dado que la guía de sala está abierta en irregular.vague-words
    Cuando el hecho conditional es false
    Y el hecho said-pot es true
    Y el hecho pot-limit es true
    Entonces la decisión es the-pot

  @id:guide-pot-counted @irregular.count-asked
  Escenario: En límite de bote, el crupier cuenta el bote cuando se lo piden
    Dado que la guía de sala está abierta en irregular.count-asked
    Cuando el hecho of-the-pot es true
    Y el hecho pot-limit es true
    Entonces la decisión es pot-counted

  @id:guide-chip-over-the-pot @irregular.oversize-chip
  Escenario: En límite de bote, decir «subo» con una sola ficha muy grande es subir el bote
    Dado que la guía de sala está abierta en irregular.oversize-chip
    Cuando el hecho announced es true
    Y el hecho pot-limit es true
    Entonces según roberts y wsop-live-2024 la decisión es raise-of-the-pot
    Y según tda y wsop-tournament-2024 la decisión es raise-to-the-most

  @id:guide-over-the-pot-cash @irregular.over-the-pot
  Escenario: En una partida de cash, una apuesta superior al bote se reduce mientras no hayan actuado todos frente a ella
    Dado que la guía de sala está abierta en irregular.over-the-pot
    Cuando el hecho all-acted es false
    Entonces según roberts y wsop-live-2024 la decisión es cut-back
    Cuando el hecho all-acted es true
    Entonces según roberts y wsop-live-2024 la decisión es accepted

  @id:guide-over-the-pot-tournament @irregular.over-the-pot
  Escenario: En un torneo, hay más tiempo para corregir un recuento erróneo del bote que un error del propio jugador
    Dado que la guía de sala está abierta en irregular.over-the-pot
    Cuando el hecho miscounted es false
    Y el hecho substantial-after es false
    Entonces según tda y wsop-tournament-2024 la decisión es announced
    Cuando el hecho substantial-after es true
    Entonces según tda y wsop-tournament-2024 la decisión es too-late
    Cuando el hecho miscounted es true
    Y el hecho next-street es false
    Entonces según tda y wsop-tournament-2024 la decisión es recounted
    Cuando el hecho next-street es true
    Entonces según tda y wsop-tournament-2024 la decisión es street-is-over

  @id:guide-over-the-spread @irregular.over-the-spread
  Escenario: Una apuesta que supera el rango se reduce mientras dure la ronda
    Dado que la guía de sala está abierta en irregular.over-the-spread
    Cuando el hecho street-over es false
    Entonces la decisión es cut-back
    Cuando el hecho street-over es true
    Entonces la decisión es floor-decides

  @id:guide-razz-announcements @irregular.announcements
  Escenario: En el razz, el crupier anuncia la carta más alta y el juego a la vista más bajo
    Dado que se juega razz con apuestas de 4/8
    Y que la guía de sala está abierta en irregular.announcements
    Entonces según roberts la decisión es announce-for-low
    Y según tda, wsop-live-2024 y wsop-tournament-2024 la decisión es announce-every-pair
