# language: es
# Generado a partir de features/en/58-caribbean-rulings.feature y de los catálogos. No lo edite.
Característica: Qué decisiones rigen en una mesa de póquer caribeño

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño

  @id:rulings-dealer-card-in-the-deal @irregular.dealer-card-exposed @irregular.table-rulings
  Esquema del escenario: Los reglamentos difieren sobre una carta del crupier expuesta en el reparto
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.dealer-card-exposed
    Cuando el hecho in-the-deal es true
    Entonces la decisión es <decisión>

    Ejemplos:
      | # | decisiones  | decisión     |
      | 1 | france-2007 | deal-on      |
      | 2 | practice    | void         |
      | 3 | undecided   | books-differ |

  @id:rulings-dealer-card-later @irregular.dealer-card-exposed @irregular.table-rulings
  Esquema del escenario: Una carta del crupier expuesta después del reparto anula la ronda
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.dealer-card-exposed
    Cuando el hecho in-the-deal es false
    Entonces la decisión es void

    Ejemplos:
      | # | decisiones  |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-player-miscount @irregular.player-miscount @irregular.table-rulings
  Esquema del escenario: Los reglamentos difieren en si un número incorrecto de cartas de un jugador anula la mano o la ronda
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.player-miscount
    Entonces la decisión es <decisión>

    Ejemplos:
      | # | decisiones  | decisión     |
      | 1 | france-2007 | round-void   |
      | 2 | practice    | hand-void    |
      | 3 | undecided   | books-differ |

  @id:rulings-dealer-four-cards @irregular.dealer-miscount @irregular.table-rulings
  Esquema del escenario: Los reglamentos difieren en si un crupier con cuatro cartas toma una quinta
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.dealer-miscount
    Cuando el hecho four es true
    Entonces la decisión es <decisión>

    Ejemplos:
      | # | decisiones  | decisión       |
      | 1 | france-2007 | void-with-four |
      | 2 | practice    | fifth-card     |
      | 3 | undecided   | books-differ   |

  @id:rulings-dealer-miscount @irregular.dealer-miscount @irregular.table-rulings
  Esquema del escenario: Cualquier otro número incorrecto de cartas del crupier anula la ronda en todos los reglamentos
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.dealer-miscount
    Cuando el hecho four es false
    Entonces la decisión es void

    Ejemplos:
      | # | decisiones  |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-sharing-information @irregular.sharing-information @irregular.table-rulings
  Esquema del escenario: Los reglamentos difieren sobre los jugadores que se dicen sus cartas
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.sharing-information
    Entonces la decisión es <decisión>

    Ejemplos:
      | # | decisiones  | decisión     |
      | 1 | france-2007 | round-void   |
      | 2 | practice    | dead-hand    |
      | 3 | undecided   | books-differ |

  @id:rulings-late-bet @irregular.late-bet @irregular.table-rulings
  Esquema del escenario: Solo Francia permite apostar al bonus durante el reparto
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.late-bet
    Entonces la decisión es <decisión>

    Ejemplos:
      | # | decisiones  | decisión       |
      | 1 | france-2007 | only-the-bonus |
      | 2 | practice    | no-action      |
      | 3 | undecided   | no-action      |

  @id:rulings-player-card-exposed @irregular.player-card-exposed @irregular.table-rulings
  Esquema del escenario: Una carta expuesta de un jugador no es un error de reparto
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.player-card-exposed
    Entonces la decisión es deal-on

    Ejemplos:
      | # | decisiones  |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-early-look @irregular.early-look @irregular.table-rulings
  Esquema del escenario: Mirar antes de que acabe el reparto anula la mano en Francia, y en otros lugares decide el jefe de sala
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.early-look
    Entonces la decisión es <decisión>

    Ejemplos:
      | # | decisiones  | decisión      |
      | 1 | france-2007 | hand-void     |
      | 2 | practice    | floor-decides |
      | 3 | undecided   | floor-decides |

  @id:france-rulings @irregular.wrong-backbet @irregular.shuffler-fault @irregular.player-miscount @irregular.table-rulings
  Escenario: El reglamento de Francia da sus propias decisiones, y la práctica habitual donde no dice nada
    Dado que el reglamento es france-2007
    Y que la guía de sala está abierta en irregular.player-miscount
    Entonces la decisión es round-void
    Dado que la guía de sala está abierta en irregular.shuffler-fault
    Entonces la decisión es void
    Dado que la guía de sala está abierta en irregular.wrong-backbet
    Cuando el hecho revealed es false
    Entonces la decisión es corrected

  @id:rulings-on-the-deck @irregular.face-up-card @irregular.card-drawn-in-error @irregular.shuffler-fault
  Esquema del escenario: Una carta boca arriba, una carta sacada por error y un atasco se resuelven igual con cualquier reglamento
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.face-up-card
    Cuando el hecho several es false
    Entonces la decisión es discarded
    Dado que la guía de sala está abierta en irregular.card-drawn-in-error
    Cuando el hecho face-seen es false
    Entonces la decisión es next-card
    Cuando el hecho face-seen es true
    Entonces la decisión es discarded
    Dado que la guía de sala está abierta en irregular.shuffler-fault
    Entonces la decisión es void

    Ejemplos:
      | # | decisiones  |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-on-the-bets @irregular.wrong-backbet @irregular.jackpot-hand
  Esquema del escenario: Una segunda apuesta incorrecta y una mano con premio del jackpot se resuelven igual con cualquier reglamento
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.wrong-backbet
    Cuando el hecho revealed es false
    Entonces la decisión es corrected
    Cuando el hecho revealed es true
    Entonces la decisión es supervisor
    Dado que la guía de sala está abierta en irregular.jackpot-hand
    Entonces la decisión es verify

    Ejemplos:
      | # | decisiones  |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-face-up-cards @irregular.face-up-card @irregular.table-rulings
  Esquema del escenario: Varias cartas boca arriba en la baraja anulan la ronda, salvo en Francia
    Dado que la opción de la casa rulings es <decisiones>
    Y que la guía de sala está abierta en irregular.face-up-card
    Cuando el hecho several es true
    Entonces la decisión es <decisión>

    Ejemplos:
      | # | decisiones  | decisión       |
      | 1 | france-2007 | each-discarded |
      | 2 | practice    | void           |
      | 3 | undecided   | books-differ   |
