# language: pt
# Gerado a partir de features/en/25-floor-guide.feature e dos catálogos. Não edite.
Funcionalidade: Consulta de uma decisão

  @id:guide-exposed-down-card @irregular.exposed-down-card @irregular.floor-rules
  Cenário: Carta fechada exposta, conforme o regulamento
    Dado que o guia de incidentes está aberto em irregular.exposed-down-card
    Quando o fato both é false
    Então segundo roberts a decisão é upcard-no-bring-in
    E segundo tda a decisão é upcard
    E segundo wsop-live-2024 a decisão é upcard-if-alone
    E segundo wsop-tournament-2024 a decisão é misdeal
    Quando o fato both é true
    Então segundo roberts a decisão é dead-hand
    E segundo tda e wsop-live-2024 a decisão é misdeal-for-both
    E segundo wsop-tournament-2024 a decisão é misdeal

  @id:guide-two-players-exposed @irregular.exposed-down-card
  Cenário: Dois jogadores têm, cada um, uma carta fechada exposta
    Dado que o guia de incidentes está aberto em irregular.exposed-down-card
    Quando o fato both é false
    E o fato another é true
    Então segundo roberts e wsop-live-2024 a decisão é misdeal-for-two-players
    E segundo tda a decisão é upcard
    E segundo wsop-tournament-2024 a decisão é misdeal

  @id:guide-exposed-and-third-up @irregular.exposed-down-card
  Cenário: Uma carta fechada é exposta, e a última carta também sai aberta
    Dado que o guia de incidentes está aberto em irregular.exposed-down-card
    Quando o fato both é false
    E o fato last-up é true
    Então segundo roberts, tda e wsop-live-2024 a decisão é no-rule
    E segundo wsop-tournament-2024 a decisão é misdeal

  @id:guide-misdeal @irregular.misdeal
  Cenário: Quando é tarde demais para declarar erro na distribuição
    Dado que o guia de incidentes está aberto em irregular.misdeal
    Quando o fato two-acted é false
    E o fato substantial é false
    E o fato one-card é false
    Então segundo roberts a decisão é misdeal
    E segundo wsop-live-2024 a decisão é misdeal-in-cash
    E segundo tda e wsop-tournament-2024 a decisão é replay
    Quando o fato one-card é true
    Então segundo roberts e wsop-live-2024 a decisão é put-right
    E segundo wsop-tournament-2024 a decisão é put-right-in-a-tournament
    E segundo tda a decisão é replay
    Quando o fato one-card é false
    E o fato two-acted é true
    Então segundo roberts e wsop-live-2024 a decisão é too-late
    E segundo tda e wsop-tournament-2024 a decisão é replay
    Quando o fato substantial é true
    Então segundo tda e wsop-tournament-2024 a decisão é play-on

  @id:guide-boxed-card @irregular.boxed-card
  Cenário: Uma carta virada no baralho, e várias
    Dado que o guia de incidentes está aberto em irregular.boxed-card
    Quando o fato several é false
    Então a decisão é scrap
    Quando o fato several é true
    E o fato opening é true
    Então segundo roberts a decisão é misdeal
    E segundo wsop-live-2024 a decisão é void
    E segundo tda e wsop-tournament-2024 a decisão é misdeal-on-the-deal
    Quando o fato opening é false
    Então segundo tda e wsop-tournament-2024 a decisão é scraps

  @id:guide-card-off-the-table @irregular.card-off-the-table
  Cenário: Carta fora da mesa, lançada pelo dealer ou derrubada
    Dado que o guia de incidentes está aberto em irregular.card-off-the-table
    Quando o fato dealt-off é true
    Então a decisão é exposed
    Quando o fato dealt-off é false
    Então segundo roberts e tda a decisão é plays
    E segundo wsop-live-2024 e wsop-tournament-2024 a decisão é may-be-dead

  @id:guide-premature-card @irregular.premature-card
  Cenário: A carta adiantada é posta de lado, mantida ou embaralhada de volta
    Dado que o guia de incidentes está aberto em irregular.premature-card
    Quando o fato seen é false
    Então segundo roberts a decisão é set-aside
    E segundo tda, wsop-live-2024 e wsop-tournament-2024 a decisão é reshuffle
    Quando o fato seen é true
    Então segundo roberts a decisão é kept

  @id:guide-burn-error @irregular.burn-error
  Cenário: A queima errada é corrigida, ou fica valendo
    Dado que o guia de incidentes está aberto em irregular.burn-error
    Quando o fato seen é false
    E o fato street-begun é false
    Então segundo roberts, wsop-live-2024 e wsop-tournament-2024 a decisão é restore
    E segundo tda a decisão é stop
    Quando o fato street-begun é true
    Então segundo roberts e wsop-live-2024 a decisão é floor-decides
    E segundo tda e wsop-tournament-2024 a decisão é stands
    Quando o fato seen é true
    Então segundo roberts e wsop-live-2024 a decisão é kept
    E segundo wsop-tournament-2024 a decisão é stands
    Quando o fato street-begun é false
    Então segundo wsop-tournament-2024 a decisão é kept-in-a-tournament

  @id:guide-last-card-up @irregular.last-card-up
  Cenário: Sétima carta aberta, conforme os jogadores que restam
    Dado que o guia de incidentes está aberto em irregular.last-card-up
    Quando o fato all-in é true
    E o fato betting-left é false
    Então segundo roberts, wsop-live-2024 e wsop-tournament-2024 a decisão é all-in-keeps
    E segundo tda a decisão é kept
    Quando o fato all-in é false
    E o fato betting-left é true
    E o fato heads-up é true
    E o fato first é true
    Então segundo roberts a decisão é both-up
    E segundo wsop-live-2024 e wsop-tournament-2024 a decisão é all-up
    E segundo tda a decisão é replaced
    Quando o fato first é false
    Então segundo roberts a decisão é second-may-declare
    E segundo wsop-live-2024 e wsop-tournament-2024 a decisão é may-declare
    Quando o fato heads-up é false
    Então segundo roberts a decisão é rest-down
    E segundo wsop-live-2024 e wsop-tournament-2024 a decisão é may-declare
    Quando o fato first é true
    Então segundo roberts a decisão é rest-down
    E segundo wsop-live-2024 e wsop-tournament-2024 a decisão é all-up

  @id:guide-fouled-deck @irregular.fouled-deck
  Cenário: Quais defeitos do baralho anulam a mão
    Dado que o guia de incidentes está aberto em irregular.fouled-deck
    Quando o fato duplicate é true
    Então a decisão é void
    Quando o fato duplicate é false
    E o fato foreign é true
    Então a decisão é void-for-the-back
    Quando o fato foreign é false
    Então a decisão é stands

  @id:guide-fault-kept-quiet @irregular.fouled-deck
  Cenário: Quem sabia de um defeito no baralho, e apostou, pode não receber nada de volta
    Dado que o guia de incidentes está aberto em irregular.fouled-deck
    Quando o fato knew é true
    E o fato duplicate é true
    E o fato foreign é false
    Então segundo roberts, wsop-live-2024 e wsop-tournament-2024 a decisão é refund-at-risk
    E segundo tda a decisão é void
    Quando o fato duplicate é false
    Então a decisão é stands
    Quando o fato foreign é true
    Então a decisão é refund-at-risk

  @id:guide-wrong-count @irregular.wrong-count
  Cenário: Cartas a mais, cartas a menos, ou só a sétima faltando
    Dado que o guia de incidentes está aberto em irregular.wrong-count
    Quando o fato only-last é false
    Então a decisão é dead-hand
    Quando o fato only-last é true
    Então a decisão é may-be-live

  @id:guide-announcements @irregular.announcements
  Cenário: O dealer anuncia pares e aumentos, mas não mãos possíveis
    Dado que o guia de incidentes está aberto em irregular.announcements
    Então a decisão é announce

  @id:guide-wrong-bring-in @irregular.wrong-bring-in
  Cenário: Bring-in errado, antes e depois de o jogador seguinte agir
    Dado que o guia de incidentes está aberto em irregular.wrong-bring-in
    Quando o fato next-acted é false
    Então a decisão é corrected
    Quando o fato next-acted é true
    Então a decisão é stands

  @id:guide-absent-player @irregular.absent-player
  Cenário: Jogador ausente, em jogo a dinheiro e em torneio
    Dado que o guia de incidentes está aberto em irregular.absent-player
    Quando o fato back é true
    E o fato seated é false
    Então segundo roberts a decisão é plays
    E segundo wsop-live-2024 a decisão é floor-decides
    E segundo tda e wsop-tournament-2024 a decisão é killed
    Quando o fato back é false
    E o fato seated é true
    Então segundo roberts e wsop-live-2024 a decisão é killed-in-turn
    E segundo wsop-tournament-2024 a decisão é abandoned
    E segundo tda a decisão é may-be-penalised

  @id:guide-out-of-turn @irregular.out-of-turn
  Cenário: Quando a ação fora da vez obriga o jogador
    Dado que o guia de incidentes está aberto em irregular.out-of-turn
    Quando o fato early-check é true
    E o fato early-fold é false
    E o fato chips-between é false
    E o fato changed é false
    Então segundo roberts a decisão é check-binds
    E segundo tda e wsop-tournament-2024 a decisão é binds
    E segundo wsop-live-2024 a decisão é binds-in-cash
    Quando o fato early-check é false
    Então segundo roberts a decisão é may-bind
    Quando o fato chips-between é true
    Então segundo roberts a decisão é may-bind-after-a-call
    Quando o fato changed é true
    Então segundo roberts a decisão é free
    E segundo tda e wsop-tournament-2024 a decisão é released
    E segundo wsop-live-2024 a decisão é released-in-cash
    Quando o fato early-fold é true
    Então segundo tda e wsop-tournament-2024 a decisão é fold-binds
    E segundo roberts e wsop-live-2024 a decisão é fold-in-cash

  @id:guide-early-check-heads-up @irregular.out-of-turn
  Cenário: Com dois jogadores num torneio, quem pede mesa antes da hora perde o direito de aumentar
    Dado que o guia de incidentes está aberto em irregular.out-of-turn
    Quando o fato changed é true
    E o fato passive-heads-up é true
    Então segundo wsop-tournament-2024 a decisão é stays-passive
    E segundo tda a decisão é released

  @id:guide-skipped-player @irregular.skipped-player
  Cenário: Até quando o jogador pulado deve se manifestar
    Dado que o guia de incidentes está aberto em irregular.skipped-player
    Quando o fato two-behind é false
    E o fato three-behind é false
    E o fato substantial-behind é false
    Então segundo roberts a decisão é before-three
    E segundo wsop-live-2024 a decisão é before-two
    E segundo tda e wsop-tournament-2024 a decisão é in-time
    Quando o fato two-behind é true
    E o fato substantial-behind é true
    Então segundo roberts a decisão é before-three
    E segundo wsop-live-2024 a decisão é after-two
    E segundo tda e wsop-tournament-2024 a decisão é too-late
    Quando o fato three-behind é true
    Então segundo roberts a decisão é after-three

  @id:guide-string-bet @irregular.string-bet
  Cenário: O aumento em etapas vale como aumentar ou como pagar
    Dado que o guia de incidentes está aberto em irregular.string-bet
    Quando o fato announced é true
    Então segundo roberts e wsop-live-2024 a decisão é raise
    E segundo tda e wsop-tournament-2024 a decisão é raise-as-named
    Quando o fato no-limit é true
    Então segundo roberts a decisão é raise-until-hands-rest
    E segundo wsop-live-2024 a decisão é call-then-one-move
    Quando o fato announced é false
    E o fato all-needed é true
    E o fato half-in é true
    Então a decisão é call-by-the-chips
    Quando o fato all-needed é false
    Então a decisão é least-raise
    Quando o fato half-in é false
    Então a decisão é call

  @id:guide-oversize-chip @irregular.oversize-chip
  Cenário: Uma só ficha de valor alto apenas paga, salvo se o aumento for anunciado
    Dado que o guia de incidentes está aberto em irregular.oversize-chip
    Quando o fato announced é false
    Então a decisão é call
    Quando o fato announced é true
    Então segundo roberts e wsop-live-2024 a decisão é raise
    E segundo tda e wsop-tournament-2024 a decisão é raise-to-the-most

  @id:guide-underbet @irregular.underbet
  Cenário: A aposta abaixo do mínimo é corrigida durante a sua rodada
    Dado que o guia de incidentes está aberto em irregular.underbet
    Quando o fato street-over é false
    E o fato under-half é true
    Então a decisão é call
    Quando o fato under-half é false
    Então segundo roberts e wsop-live-2024 a decisão é corrected
    E segundo tda e wsop-tournament-2024 a decisão é corrected-for-all
    Quando o fato street-over é true
    Então a decisão é stands

  @id:guide-underbet-in-a-tournament @irregular.underbet
  Cenário: Num torneio, a aposta abaixo do mínimo é corrigida até sair a rua seguinte
    Dado que o guia de incidentes está aberto em irregular.underbet
    Quando o fato street-over é true
    E o fato still-time é true
    E o fato under-half é false
    Então segundo tda e wsop-tournament-2024 a decisão é still-corrected
    E segundo roberts e wsop-live-2024 a decisão é stands
    Quando o fato under-half é true
    Então segundo tda e wsop-tournament-2024 a decisão é still-a-call
    Quando o fato still-time é false
    Então segundo tda e wsop-tournament-2024 a decisão é stands

  @id:guide-fold-with-no-bet @irregular.fold-with-no-bet
  Cenário: Se quem desistiu sem aposta a pagar ainda recebe cartas
    Dado que o guia de incidentes está aberto em irregular.fold-with-no-bet
    Então segundo roberts e wsop-live-2024 a decisão é still-dealt
    E segundo tda e wsop-tournament-2024 a decisão é binds

  @id:guide-no-cards-after-a-fold @irregular.fold-with-no-bet
  Esquema do Cenário: A casa pode deixar de dar cartas a quem desistiu sem aposta a pagar
    Dado que a opção da casa seven-card.floor-rules é <valor>
    E que a opção da casa seven-card.deal-after-free-fold é false
    E que o guia de incidentes está aberto em irregular.fold-with-no-bet
    Então a decisão é no-more-cards

    Exemplos:
      | # | valor          |
      | 1 | roberts        |
      | 2 | wsop-live-2024 |

  @id:guide-upcards-picked-up @irregular.upcards-picked-up
  Cenário: Pegar as cartas abertas só é desistência diante de uma aposta
    Dado que o guia de incidentes está aberto em irregular.upcards-picked-up
    Quando o fato facing é true
    Então a decisão é dead-hand
    Quando o fato facing é false
    Então a decisão é live

  @id:guide-unprotected-hand @irregular.unprotected-hand
  Cenário: A mão desprotegida não dá direito a reparação
    Dado que o guia de incidentes está aberto em irregular.unprotected-hand
    Então segundo roberts e wsop-live-2024 a decisão é no-redress
    E segundo tda e wsop-tournament-2024 a decisão é uncalled-bet-back
    Quando o fato tabled é true
    Então segundo tda e wsop-tournament-2024 a decisão é tabled-winner
    E segundo roberts e wsop-live-2024 a decisão é no-redress

  @id:guide-miscalled-hand @irregular.miscalled-hand
  Cenário: Valem as cartas, até começar a mão seguinte
    Dado que o guia de incidentes está aberto em irregular.miscalled-hand
    Quando o fato next-hand é false
    Então a decisão é cards-speak
    Quando o fato next-hand é true
    Então segundo roberts e wsop-tournament-2024 a decisão é stands
    E segundo tda a decisão é reading-stands
    E segundo wsop-live-2024 a decisão é stands-unless-the-house-erred

  @id:guide-beaten-on-board @irregular.beaten-on-board
  Cenário: Quem paga sem chance de ganhar não recebe as fichas de volta
    Dado que o guia de incidentes está aberto em irregular.beaten-on-board
    Então a decisão é no-refund

  @id:guide-dealer-card-exposed @irregular.dealer-card-exposed
  Cenário: Uma carta exposta do dealer anula a rodada
    Dado que o guia de incidentes está aberto em irregular.dealer-card-exposed
    Então a decisão é void

  @id:guide-player-miscount @irregular.player-miscount
  Cenário: A mão do jogador com número errado de cartas é anulada
    Dado que a opção da casa caribbean.rulings é practice
    E que o guia de incidentes está aberto em irregular.player-miscount
    Então a decisão é hand-void

  @id:guide-dealer-miscount @irregular.dealer-miscount
  Cenário: O dealer com quatro cartas, e com qualquer outro número errado
    Dado que a opção da casa caribbean.rulings é practice
    E que o guia de incidentes está aberto em irregular.dealer-miscount
    Quando o fato four é true
    Então a decisão é fifth-card
    Quando o fato four é false
    Então a decisão é void

  @id:guide-face-up-card @irregular.face-up-card
  Cenário: Uma carta virada é descartada, e duas anulam a rodada
    Dado que a opção da casa caribbean.rulings é practice
    E que o guia de incidentes está aberto em irregular.face-up-card
    Quando o fato several é false
    Então a decisão é discarded
    Quando o fato several é true
    Então a decisão é void

  @id:guide-card-drawn-in-error @irregular.card-drawn-in-error
  Cenário: A carta puxada por engano e não vista é a próxima a ser dada
    Dado que o guia de incidentes está aberto em irregular.card-drawn-in-error
    Então a decisão é next-card

  @id:guide-shuffler-fault @irregular.shuffler-fault
  Cenário: Máquina travada ou maço com número errado de cartas anula a rodada
    Dado que o guia de incidentes está aberto em irregular.shuffler-fault
    Então a decisão é void

  @id:guide-sharing-information @irregular.sharing-information
  Cenário: Quem revela as cartas a outro fica com a mão morta
    Dado que a opção da casa caribbean.rulings é practice
    E que o guia de incidentes está aberto em irregular.sharing-information
    Então a decisão é dead-hand

  @id:guide-wrong-backbet @irregular.wrong-backbet
  Cenário: Aposta adicional errada, antes e depois de o dealer mostrar
    Dado que o guia de incidentes está aberto em irregular.wrong-backbet
    Quando o fato revealed é false
    Então a decisão é corrected
    Quando o fato revealed é true
    Então a decisão é supervisor

  @id:guide-late-bet @irregular.late-bet
  Cenário: A aposta atrasada não vale
    Dado que o guia de incidentes está aberto em irregular.late-bet
    Então a decisão é no-action

  @id:guide-jackpot-hand @irregular.jackpot-hand
  Cenário: A mão premiada no jackpot é conferida antes de ser paga
    Dado que o guia de incidentes está aberto em irregular.jackpot-hand
    Então a decisão é verify

  @id:guide-no-free-fold @irregular.fold-with-no-bet
  Cenário: Onde só se desiste diante de uma aposta, o jogador é orientado a pedir mesa
    Dado que a opção da casa seven-card.fold-without-bet é false
    E que o guia de incidentes está aberto em irregular.fold-with-no-bet
    Então a decisão é not-allowed

  @id:guide-no-upcard @irregular.no-upcard
  Cenário: Com todas as cartas fechadas, o supervisor abre uma
    Dado que o guia de incidentes está aberto em irregular.no-upcard
    Então a decisão é one-at-random

  @id:guide-joker @irregular.joker
  Cenário: Um curinga, antes e depois de haver ação
    Dado que o guia de incidentes está aberto em irregular.joker
    Quando o fato acted-on é false
    E o fato substantial é false
    Então segundo roberts, wsop-live-2024 e wsop-tournament-2024 a decisão é replaced
    E segundo tda a decisão é misdeal
    Quando o fato acted-on é true
    E o fato substantial é true
    Então segundo roberts, wsop-live-2024 e wsop-tournament-2024 a decisão é dead-hand
    E segundo tda a decisão é scrap
