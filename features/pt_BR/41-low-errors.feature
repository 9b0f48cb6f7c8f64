# language: pt
# Gerado a partir de features/en/41-low-errors.feature e dos catálogos. Não edite.
Funcionalidade: Erros num jogo com lows

  Contexto:
    Dado que o jogo é razz com apostas de 4/8
    E que o número de jogadores é 4, com 100 para cada um

  @id:razz-exposed-high-card @irregular.exposed-down-card
  Esquema do Cenário: Uma carta fechada exposta passa a ser a carta aberta, e acaba sendo a mais alta
    Dado que a opção da casa floor-rules é <valor>
    Quando o dealer expõe K♦ ao dar K♦ A♥ 2♣ ao jogador 1
    E o dealer dá ?? ?? 9♥ ao jogador 2
    E o dealer dá ?? ?? 5♦ ao jogador 3
    E o dealer dá ?? ?? J♠ ao jogador 4
    Então o jogador <jogador> só pode <opções>

    Exemplos:
      | # | valor          | jogador | opções                                              |
      | 1 | roberts        | 2       | desistir, fazer o bring-in de 2 ou completar para 4 |
      | 2 | tda            | 1       | fazer o bring-in de 2 ou completar para 4           |
      | 3 | wsop-live-2024 | 1       | fazer o bring-in de 2 ou completar para 4           |

  @id:razz-exposed-ace @irregular.exposed-down-card @bring-in.highest-card
  Cenário: Um ás exposto passa a ser a carta aberta, e o rei que sai fechado não faz o bring-in
    Quando o dealer expõe A♥ ao dar 2♣ A♥ K♦ ao jogador 1
    E o dealer dá ?? ?? 9♥ ao jogador 2
    E o dealer dá ?? ?? 5♦ ao jogador 3
    E o dealer dá ?? ?? J♠ ao jogador 4
    Então o jogador 2 vê a mão do jogador 1 como ?? ?? A♥
    E o jogador 4 deve fazer o bring-in

  @id:razz-exposed-in-a-tournament @irregular.exposed-down-card
  Cenário: Num torneio de razz, uma só carta fechada exposta é erro na distribuição
    Dado que o regulamento é wsop-tournament-2024
    Quando o dealer expõe K♦ ao dar K♦ A♥ 2♣ ao jogador 1
    Então os stacks passam a ser 100, 100, 100 e 100

  @id:razz-all-three-down @irregular.no-upcard @bring-in.highest-card
  Cenário: Três cartas saem fechadas, e a que o supervisor abre é a carta mais alta
    Quando o jogador 1 recebe K♦ A♥ 2♣ para baixo, e o supervisor tira K♦
    E o dealer dá ?? ?? 9♥ ao jogador 2
    E o dealer dá ?? ?? 5♦ ao jogador 3
    E o dealer dá ?? ?? J♠ ao jogador 4
    Então o jogador 1 deve fazer o bring-in

  @id:razz-wrong-bring-in-corrected @irregular.wrong-bring-in
  Esquema do Cenário: No razz, a carta errada faz o bring-in, e o erro é corrigido antes de o jogador seguinte agir
    Quando a terceira rua traz <cartas abertas>
    E o jogador 2 faz o bring-in por engano
    E o dealer corrige o bring-in
    Então o jogador 4 deve fazer o bring-in
    E os stacks passam a ser 99, 99, 99 e 99

    Exemplos:
      | # | cartas abertas |
      | 1 | 9♦ 2♣ 7♥ Q♠    |
      | 2 | 9♦ A♠ 7♥ Q♠    |
      | 3 | 9♦ Q♣ 7♥ Q♠    |

  @id:razz-wrong-bring-in-stands @irregular.wrong-bring-in
  Cenário: Depois que o jogador seguinte agiu, a carta mais alta fica dispensada do bring-in
    Quando a terceira rua traz 9♦ 2♣ 7♥ Q♠
    E o jogador 2 faz o bring-in por engano
    E o jogador 3 paga
    E o dealer corrige o bring-in
    Então isso é recusado pela regra irregular.wrong-bring-in
    E o jogador 4 só pode desistir, pagar 2 ou completar para 4

  @id:stud-8-ace-brings-in-by-mistake @irregular.wrong-bring-in
  Cenário: No stud hi-lo, um ás é tomado pela carta mais baixa, e o dealer corrige o erro
    Dado que o jogo é stud hi-lo com apostas de 4/8
    Quando a terceira rua traz 9♦ A♣ 7♥ 3♠
    E o jogador 2 faz o bring-in por engano
    E o dealer corrige o bring-in
    Então o jogador 4 deve fazer o bring-in

  @id:stud-8-dead-low @irregular.dead-hand @pot.no-low
  Cenário: A mão morta não tem low
    Dado que o jogo é stud hi-lo com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    E que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber 2♦ 3♥ 5♣ 6♦ 9♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E declara-se morta a mão do jogador 2
    E todas as mãos são mostradas
    Então os jogadores ganham 9, 0 e 0
