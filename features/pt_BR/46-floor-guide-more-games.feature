# language: pt
# Gerado a partir de features/en/46-floor-guide-more-games.feature e dos catálogos. Não edite.
Funcionalidade: Decisões que dependem do jogo ou da estrutura de apostas

  @id:guide-pot-said @irregular.vague-words
  Cenário: No pot limit, dizer “pote” indica um valor
    Dado que o guia de incidentes está aberto em irregular.vague-words
    Quando o fato conditional é false
    E o fato said-pot é true
    E o fato pot-limit é true
    Então a decisão é the-pot

  @id:guide-pot-counted @irregular.count-asked
  Cenário: No pot limit, o dealer conta o pote quando lhe pedem
    Dado que o guia de incidentes está aberto em irregular.count-asked
    Quando o fato of-the-pot é true
    E o fato pot-limit é true
    Então a decisão é pot-counted

  @id:guide-chip-over-the-pot @irregular.oversize-chip
  Cenário: No pot limit, dizer “aumento” com uma só ficha muito alta é aumentar no valor do pote
    Dado que o guia de incidentes está aberto em irregular.oversize-chip
    Quando o fato announced é true
    E o fato pot-limit é true
    Então segundo roberts e wsop-live-2024 a decisão é raise-of-the-pot
    E segundo tda e wsop-tournament-2024 a decisão é raise-to-the-most

  @id:guide-over-the-pot-cash @irregular.over-the-pot
  Cenário: No jogo a dinheiro, a aposta acima do pote é reduzida enquanto nem todos tiverem agido diante dela
    Dado que o guia de incidentes está aberto em irregular.over-the-pot
    Quando o fato all-acted é false
    Então segundo roberts e wsop-live-2024 a decisão é cut-back
    Quando o fato all-acted é true
    Então segundo roberts e wsop-live-2024 a decisão é accepted

  @id:guide-over-the-pot-tournament @irregular.over-the-pot
  Cenário: Em torneio, há mais tempo para corrigir uma contagem errada do pote do que um erro do próprio jogador
    Dado que o guia de incidentes está aberto em irregular.over-the-pot
    Quando o fato miscounted é false
    E o fato substantial-after é false
    Então segundo tda e wsop-tournament-2024 a decisão é announced
    Quando o fato substantial-after é true
    Então segundo tda e wsop-tournament-2024 a decisão é too-late
    Quando o fato miscounted é true
    E o fato next-street é false
    Então segundo tda e wsop-tournament-2024 a decisão é recounted
    Quando o fato next-street é true
    Então segundo tda e wsop-tournament-2024 a decisão é street-is-over

  @id:guide-over-the-spread @irregular.over-the-spread
  Cenário: A aposta acima da faixa é reduzida enquanto a rodada durar
    Dado que o guia de incidentes está aberto em irregular.over-the-spread
    Quando o fato street-over é false
    Então a decisão é cut-back
    Quando o fato street-over é true
    Então a decisão é floor-decides

  @id:guide-razz-announcements @irregular.announcements
  Cenário: No razz, o dealer anuncia a carta mais alta e o jogo aberto mais baixo
    Dado que o jogo é razz com apostas de 4/8
    E que o guia de incidentes está aberto em irregular.announcements
    Então segundo roberts a decisão é announce-for-low
    E segundo tda, wsop-live-2024 e wsop-tournament-2024 a decisão é announce-every-pair
