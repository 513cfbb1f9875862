import type * as en from '../en/maze.ts';
import { count } from './count.ts';

export const commands: typeof en.commands = {
  maze: 'Jogue labirintos e quebra-cabeças, ou crie os seus',
  mazeMenu: 'Abra o menu de labirintos',
  mazeNew: 'Jogue um novo labirinto ou quebra-cabeça',
  mazeCreate: 'Digite seu próprio labirinto',
  mazeLoad: 'Carregue um labirinto de um arquivo ou da biblioteca',
  mazeSave: 'Salve na biblioteca o labirinto que você está vendo e receba o arquivo dele',
  mazeShow: 'Mostre a partida em andamento ou o labirinto deste canal',
  mazePlay: 'Jogue o labirinto deste canal',
  mazeStop: 'Desista do labirinto',
  mazeList: 'Veja os labirintos da biblioteca',
  mazeDelete: 'Exclua um labirinto da biblioteca',
  mazeKind: 'Um labirinto clássico ou um quebra-cabeça: gelo, Minotauro, ou misto com chave ou portais',
  size: 'O tamanho do labirinto',
  fog: 'Esconda as partes que você ainda não viu (só em labirintos clássicos)',
  seed: 'Qualquer texto: o mesmo texto dá o mesmo labirinto',
  rows: 'Número de linhas, de 5 a 10',
  cols: 'Número de colunas, de 5 a 10',
  mazeFile: 'Um arquivo de texto com um labirinto',
  mazeName: 'O nome do labirinto',
  raceMaze: 'Corra em um labirinto da biblioteca, em rodada única',
  move: 'Dê um passo no labirinto',
  direction: 'Para onde ir',
};

export const names: typeof en.names = {
  mazeKinds: { classic: 'Clássico', ice: 'Gelo', minotaur: 'Minotauro', mixed: 'Misto' },
  twists: { ice: 'Gelo', minotaur: 'Minotauro', key: 'Chave', portal: 'Portais' },
  sizes: { small: 'Pequeno', medium: 'Médio', large: 'Grande', huge: 'Enorme' },
  directions: { up: 'Cima', down: 'Baixo', left: 'Esquerda', right: 'Direita' },
  mazeStyles: { emoji: 'Emojis', text: 'Texto' },
};

export const buttons: typeof en.buttons = {
  menu: 'Menu',
  create: 'Criar',
  save: 'Salvar',
  load: 'Carregar',
  edit: 'Editar',
  wait: 'Esperar',
  undo: 'Desfazer',
  restart: 'Recomeçar',
};

export const forms: typeof en.forms = {
  maze: 'Crie um labirinto',
  grid: 'Uma fileira de casas por linha',
  gridHelp:
    '# parede, . chão. Um vão na borda é uma saída. S início, ~ gelo, M Minotauro, K chave, @ portal.',
  save: 'Salve o labirinto',
  load: 'Carregue um labirinto',
  name: 'Nome',
  nameHelp: 'Da biblioteca; /maze list mostra todos.',
  file: 'Ou um arquivo',
};

export const refusals: typeof en.refusals = {
  undrawnGap: () => 'Assim fica um vão na parede de fora. Usar o labirinto desse jeito?',
  undrawnExit: () => 'Assim fica um vão na parede de fora, que é uma saída. Usar o labirinto desse jeito?',
  noMaze: () => 'Este canal ainda não tem labirinto. Comece um novo, crie o seu ou carregue um.',
  mazeInFog: () => 'Esse labirinto está sendo jogado com neblina, então fica escondido até a partida acabar.',
  mazeChanged: () => 'O canal agora tem outro labirinto. Veja com `/maze show`.',
  mazeNotEditable: () =>
    'Só cabem no formulário labirintos de 5 a 10 casas de lado. `/maze save` dá um arquivo para você editar.',
  mazeBeingSolved: () =>
    'Já há uma partida nesse labirinto neste canal. Entre nela, ou jogue em particular quando ela acabar.',
  notAuthor: () =>
    'Esse nome já está em uso. Só quem criou o labirinto ou a moderação pode substituí-lo. Escolha outro nome.',
  notAuthorToDelete: () => 'Só quem criou esse labirinto ou a moderação pode excluí-lo.',
  bundledMaze: () => 'Um labirinto que vem com o bot já tem esse nome. Escolha outro.',
  bundledToDelete: () => 'Esse labirinto vem com o bot, então não pode ser excluído.',
  unknownMaze: ({ name }) => `Não há labirinto chamado ${name}. \`/maze list\` mostra a biblioteca.`,
  libraryFull: ({ max }) => `A biblioteca está cheia (limite: ${max}). Abra espaço com \`/maze delete\`.`,
  shelfFull: ({ max }) =>
    `Você já salvou o máximo de labirintos por pessoa (${max}). Abra espaço com \`/maze delete\`.`,
  oneSource: () => 'Informe um arquivo ou um nome, mas não os dois.',
  noHintHere: () => 'Não há ajuda nos desafios do dia, nas corridas nem nos duelos.',
  namedRace: () =>
    'Uma corrida em um labirinto da biblioteca tem uma só rodada, só com ele. Tire `kind`, `size` e `rounds`, ou tire `name`.',
  replaceMaze: ({ name }) => `Substituir ${name}? Os melhores resultados dele serão perdidos.`,
  mazeNotYours: () =>
    'Seu último labirinto era de um desafio diário, corrida, duelo ou nível, e não pode ser salvo. Para salvar outro, aperte Salvar no desenho dele.',
  mazeContested: () =>
    'Este quebra-cabeça está em uma competição ainda aberta, então não há dicas até ela fechar.',
};

export const maze: typeof en.maze = {
  moves: ({ n }) => `Jogadas: ${n}`,
  fog: 'Neblina',
  neverInFog: 'Sem neblina aqui: um quebra-cabeça sempre aparece inteiro.',
  begin: 'Ache a porta. ⏩ corre até o próximo cruzamento.',
  exitLies: ({ arrow }) => `Saída: ${arrow}`,
  openWays: ({ ways }) => `Livre: ${ways}`,
  runWay: ({ way }) => `Correr: ${way}`,
  steering: ({ name }) => `${name} está no comando. Espere um pouco.`,
  wall: 'Uma parede. Essa jogada não contou.',
  locked: 'Trancada. Pegue a chave primeiro.',
  door: { locked: 'Porta trancada', unlocked: 'Porta aberta' },
  rules: {
    ice: 'No gelo, você desliza até uma parede ou o chão firme.',
    minotaur: 'A cada jogada ele dá 2 passos até você, primeiro de lado. Prenda-o atrás de uma parede!',
    key: 'abre a porta.',
    portal: 'leva ao outro.',
  },
  briefRules: {
    ice: 'Você desliza até a parede ou o chão.',
    minotaur: 'persegue: 2 passos, primeiro de lado.',
  },
  parMeans: ({ n }) =>
    `Chegue à porta. Meta: dá para fazer em ${count(n, { one: '# jogada', other: '# jogadas' })}.`,
  getOut: 'Chegue à porta.',
  parIs: 'A meta é o mínimo possível de jogadas.',
  slid: ({ n }) => count(n, { one: 'deslizou # casa', other: 'deslizou # casas' }),
  chased: ({ n }) => (n === 0 ? 'não se mexeu' : count(n, { one: 'deu # passo', other: 'deu # passos' })),
  did: {
    wait: 'esperou',
    undo: 'desfez uma jogada',
    restart: 'voltou ao início',
    hint: 'voltou para onde há saída',
  },
  reached: { key: 'pegou a chave', portal: 'usou o portal' },
  hinted: ({ n }) => `Ajuda: +${n} jogadas`,
  caught: 'Ele pegou você! Aperte Desfazer ou Recomeçar.',
  stuck: {
    minotaur: 'Sem saída: ele pega você em qualquer caminho.',
    key: 'Sem saída: daqui não se chega à chave.',
    ice: 'Sem saída: daqui você sempre passa direto pela porta.',
    cutOff: 'Sem saída: nenhum caminho daqui leva à porta.',
  },
  undoHelps: 'Desfazer leva você de volta.',
  nothingToUndo: 'Não há mais nada para desfazer.',
  won: 'Saiu do labirinto!',
  taken: 'Caminho feito',
  detours: 'Desvios',
  shortest: 'Caminho mais curto',
  bestSolution: 'Melhor solução',
  routesInFile: 'O arquivo tem o caminho feito e o mais curto.',
  drawingInFile: 'Grande demais para mostrar aqui: está inteiro no arquivo.',
  tooLargeToShow: 'Este labirinto é grande demais para mostrar aqui.',
  exits: ({ n }) => count(n, { one: '# saída', other: '# saídas' }),
  markedStart: 'início marcado',
  randomStart: 'início sorteado',
  bests: 'Melhores resultados',
  greeting: ({ name }) =>
    `Olá, ${name}! Deslize no gelo, engane o Minotauro, percorra um labirinto clássico ou crie o seu.`,
  menuHelp: 'Jogar, Mostrar e Salvar valem para o labirinto que já está aqui.',
  menuClosed: 'Menu fechado. `/maze menu` abre de novo.',
  read: 'Li o seu labirinto.',
  saved: ({ name }) => `Salvo como ${name}.`,
  savedInPlay: 'Este quebra-cabeça não é mais segredo, então os pontos dele contam para o limite diário.',
  replaced: ({ facts, file }) =>
    `Ele substituiu outro labirinto (${facts}), cujos melhores resultados foram apagados. Para recuperar aquele labirinto, carregue ${file}.`,
  deleted: ({ name }) => `Labirinto ${name} excluído.`,
  deletedFile: ({ facts }) => `Aqui está o arquivo dele (${facts}). \`/maze load\` o traz de volta.`,
  library: 'Biblioteca de labirintos',
  bundled: 'vem com o bot',
  libraryHelp: '`/maze load` carrega um pelo nome.',
  cost: ({ n }) => count(n, { one: '# jogada', other: '# jogadas' }),
  newGame: 'Novo labirinto',
  lost: 'Sem saída.',
  help: '`/maze new` gera um labirinto: toque nas setas até chegar à porta. Para um quebra-cabeça, escolha em `kind`: gelo escorregadio ou um Minotauro que persegue você. Com `/maze menu` você cria o seu.',
  withheld: {
    contest: 'Ainda sem solução: este quebra-cabeça está em uma competição aberta.',
    trail: 'Sem solução: este quebra-cabeça é um nível de “Trilha”.',
  },
};
