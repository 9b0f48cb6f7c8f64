# language: pt
# Gerado a partir de features/en/58-caribbean-rulings.feature e dos catálogos. Não edite.
Funcionalidade: Que decisões valem numa mesa de Caribbean Stud

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial

  @id:rulings-dealer-card-in-the-deal @irregular.dealer-card-exposed @irregular.table-rulings
  Esquema do Cenário: Os regulamentos divergem sobre a carta do dealer exposta na distribuição
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.dealer-card-exposed
    Quando o fato in-the-deal é true
    Então a decisão é <decisão>

    Exemplos:
      | # | decisões    | decisão      |
      | 1 | france-2007 | deal-on      |
      | 2 | practice    | void         |
      | 3 | undecided   | books-differ |

  @id:rulings-dealer-card-later @irregular.dealer-card-exposed @irregular.table-rulings
  Esquema do Cenário: A carta do dealer exposta depois da distribuição anula a rodada
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.dealer-card-exposed
    Quando o fato in-the-deal é false
    Então a decisão é void

    Exemplos:
      | # | decisões    |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-player-miscount @irregular.player-miscount @irregular.table-rulings
  Esquema do Cenário: Os regulamentos divergem sobre se o número errado de cartas de um jogador anula a mão ou a rodada
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.player-miscount
    Então a decisão é <decisão>

    Exemplos:
      | # | decisões    | decisão      |
      | 1 | france-2007 | round-void   |
      | 2 | practice    | hand-void    |
      | 3 | undecided   | books-differ |

  @id:rulings-dealer-four-cards @irregular.dealer-miscount @irregular.table-rulings
  Esquema do Cenário: Os regulamentos divergem sobre se o dealer com quatro cartas recebe a quinta
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.dealer-miscount
    Quando o fato four é true
    Então a decisão é <decisão>

    Exemplos:
      | # | decisões    | decisão        |
      | 1 | france-2007 | void-with-four |
      | 2 | practice    | fifth-card     |
      | 3 | undecided   | books-differ   |

  @id:rulings-dealer-miscount @irregular.dealer-miscount @irregular.table-rulings
  Esquema do Cenário: Qualquer outro número errado de cartas do dealer anula a rodada em todos os regulamentos
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.dealer-miscount
    Quando o fato four é false
    Então a decisão é void

    Exemplos:
      | # | decisões    |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-sharing-information @irregular.sharing-information @irregular.table-rulings
  Esquema do Cenário: Os regulamentos divergem sobre jogadores que revelam as cartas entre si
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.sharing-information
    Então a decisão é <decisão>

    Exemplos:
      | # | decisões    | decisão      |
      | 1 | france-2007 | round-void   |
      | 2 | practice    | dead-hand    |
      | 3 | undecided   | books-differ |

  @id:rulings-late-bet @irregular.late-bet @irregular.table-rulings
  Esquema do Cenário: Só a França permite apostar no bônus durante a distribuição
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.late-bet
    Então a decisão é <decisão>

    Exemplos:
      | # | decisões    | decisão        |
      | 1 | france-2007 | only-the-bonus |
      | 2 | practice    | no-action      |
      | 3 | undecided   | no-action      |

  @id:rulings-player-card-exposed @irregular.player-card-exposed @irregular.table-rulings
  Esquema do Cenário: A carta exposta de um jogador não é erro na distribuição
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.player-card-exposed
    Então a decisão é deal-on

    Exemplos:
      | # | decisões    |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-early-look @irregular.early-look @irregular.table-rulings
  Esquema do Cenário: Olhar antes do fim da distribuição anula a mão na França, e nos outros casos cabe ao supervisor
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.early-look
    Então a decisão é <decisão>

    Exemplos:
      | # | decisões    | decisão       |
      | 1 | france-2007 | hand-void     |
      | 2 | practice    | floor-decides |
      | 3 | undecided   | floor-decides |

  @id:france-rulings @irregular.wrong-backbet @irregular.shuffler-fault @irregular.player-miscount @irregular.table-rulings
  Cenário: O regulamento da França dá as suas próprias decisões, e a prática comum onde é omisso
    Dado que o regulamento é france-2007
    E que o guia de incidentes está aberto em irregular.player-miscount
    Então a decisão é round-void
    Dado que o guia de incidentes está aberto em irregular.shuffler-fault
    Então a decisão é void
    Dado que o guia de incidentes está aberto em irregular.wrong-backbet
    Quando o fato revealed é false
    Então a decisão é corrected

  @id:rulings-on-the-deck @irregular.face-up-card @irregular.card-drawn-in-error @irregular.shuffler-fault
  Esquema do Cenário: Uma só carta virada, uma carta puxada por engano e uma parada da máquina têm a mesma decisão em qualquer regulamento
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.face-up-card
    Quando o fato several é false
    Então a decisão é discarded
    Dado que o guia de incidentes está aberto em irregular.card-drawn-in-error
    Quando o fato face-seen é false
    Então a decisão é next-card
    Quando o fato face-seen é true
    Então a decisão é discarded
    Dado que o guia de incidentes está aberto em irregular.shuffler-fault
    Então a decisão é void

    Exemplos:
      | # | decisões    |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-on-the-bets @irregular.wrong-backbet @irregular.jackpot-hand
  Esquema do Cenário: Uma aposta adicional errada e uma mão premiada no jackpot têm a mesma decisão em qualquer regulamento
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.wrong-backbet
    Quando o fato revealed é false
    Então a decisão é corrected
    Quando o fato revealed é true
    Então a decisão é supervisor
    Dado que o guia de incidentes está aberto em irregular.jackpot-hand
    Então a decisão é verify

    Exemplos:
      | # | decisões    |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-face-up-cards @irregular.face-up-card @irregular.table-rulings
  Esquema do Cenário: Várias cartas viradas no baralho anulam a rodada, exceto na França
    Dado que a opção da casa rulings é <decisões>
    E que o guia de incidentes está aberto em irregular.face-up-card
    Quando o fato several é true
    Então a decisão é <decisão>

    Exemplos:
      | # | decisões    | decisão        |
      | 1 | france-2007 | each-discarded |
      | 2 | practice    | void           |
      | 3 | undecided   | books-differ   |
