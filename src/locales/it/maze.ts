import type * as en from '../en/maze.ts';
import { plural } from '../wording.ts';

const count = plural('it');

export const commands: typeof en.commands = {
  maze: 'Risolvi labirinti e rompicapi, o crea i tuoi',
  mazeMenu: 'Apri il menu dei labirinti',
  mazeNew: 'Gioca a un nuovo labirinto o rompicapo',
  mazeCreate: 'Crea un labirinto tutto tuo con la tastiera',
  mazeLoad: 'Carica un labirinto da un file o dalla raccolta',
  mazeSave: 'Salva nella raccolta il labirinto che stai guardando e ricevi il suo file',
  mazeShow: 'Mostra la partita in corso o il labirinto del canale',
  mazePlay: 'Gioca al labirinto del canale',
  mazeStop: 'Abbandona il labirinto',
  mazeList: 'Elenca i labirinti della raccolta',
  mazeDelete: 'Elimina un labirinto dalla raccolta',
  mazeKind: 'Un labirinto classico o un rompicapo: ghiaccio, Minotauro, o misto con chiave o portali',
  size: 'Quanto è grande il labirinto',
  fog: 'Nascondi le parti che non hai ancora visto (solo nei labirinti classici)',
  seed: 'Un testo qualsiasi: lo stesso testo genera lo stesso labirinto',
  rows: 'Numero di righe, da 5 a 10',
  cols: 'Numero di colonne, da 5 a 10',
  mazeFile: 'Un file di testo con un labirinto',
  mazeName: 'Il nome del labirinto',
  raceMaze: 'Gareggia in un labirinto della raccolta, in un solo round',
  move: 'Fai un passo nel labirinto',
  direction: 'Da che parte andare',
};

export const names: typeof en.names = {
  mazeKinds: { classic: 'Classico', ice: 'Ghiaccio', minotaur: 'Minotauro', mixed: 'Misto' },
  twists: { ice: 'Ghiaccio', minotaur: 'Minotauro', key: 'Chiave', portal: 'Portali' },
  sizes: { small: 'Piccolo', medium: 'Medio', large: 'Grande', huge: 'Enorme' },
  directions: { up: 'Su', down: 'Giù', left: 'Sinistra', right: 'Destra' },
  mazeStyles: { emoji: 'Emoji', text: 'Testo' },
};

export const buttons: typeof en.buttons = {
  menu: 'Menu',
  create: 'Crea',
  save: 'Salva',
  load: 'Carica',
  edit: 'Modifica',
  wait: 'Aspetta',
  undo: 'Annulla',
  restart: 'Ricomincia',
};

export const forms: typeof en.forms = {
  maze: 'Crea un labirinto',
  grid: 'Vai a capo dopo ogni riga',
  gridHelp:
    '# muro, . pavimento. Varco nel bordo: uscita. S via, ~ ghiaccio, M Minotauro, K chiave, @ portale',
  save: 'Salva il labirinto',
  load: 'Carica un labirinto',
  name: 'Nome',
  nameHelp: 'Dalla raccolta; /maze list li mostra tutti.',
  file: 'Oppure un file',
};

export const refusals: typeof en.refusals = {
  undrawnGap: () => 'Così resta un varco nel muro esterno. Vuoi usare il labirinto così?',
  undrawnExit: () => 'Così resta un varco nel muro esterno, cioè un’uscita. Vuoi usare il labirinto così?',
  noMaze: () => 'Questo canale non ha ancora un labirinto. Iniziane uno nuovo, crea il tuo o caricane uno.',
  mazeInFog: () =>
    'In quel labirinto è in corso una partita nella nebbia, quindi resta nascosto fino alla fine.',
  mazeChanged: () => 'Ora il canale ha un altro labirinto. Guardalo con `/maze show`.',
  mazeNotEditable: () =>
    'Nel modulo entrano solo labirinti da 5 a 10 caselle per lato. Con `/maze save` ottieni un file da modificare.',
  mazeBeingSolved: () =>
    'In questo canale c’è già una partita in quel labirinto. Partecipa, o giocalo in privato quando finisce.',
  notAuthor: () =>
    'Quel nome è già usato. Solo chi ha creato quel labirinto o chi modera può sostituirlo. Scegli un altro nome.',
  notAuthorToDelete: () => 'Solo chi ha creato quel labirinto o chi modera può eliminarlo.',
  bundledMaze: () => 'Un labirinto incluso nel bot ha già quel nome. Scegline un altro.',
  bundledToDelete: () => 'Quel labirinto è incluso nel bot, quindi non si può eliminare.',
  unknownMaze: ({ name }) => `Non c’è nessun labirinto chiamato ${name}. \`/maze list\` mostra la raccolta.`,
  libraryFull: ({ max }) => `La raccolta è piena (limite: ${max}). Fai spazio con \`/maze delete\`.`,
  shelfFull: ({ max }) =>
    `Hai già salvato il numero massimo di labirinti a persona (${max}). Fai spazio con \`/maze delete\`.`,
  oneSource: () => 'Indica un file oppure un nome: uno solo dei due.',
  noHintHere: () => 'Nelle sfide del giorno, nelle gare e nei duelli non ci sono aiuti.',
  namedRace: () =>
    'Una gara in un labirinto della raccolta ha un solo round, solo con quel labirinto. Togli `kind`, `size` e `rounds`, oppure togli `name`.',
  replaceMaze: ({ name }) => `Sostituire ${name}? I suoi risultati migliori andranno persi.`,
  mazeNotYours: () =>
    'Il tuo ultimo labirinto era una sfida del giorno, una gara, un duello o un livello, e non si può salvare. Per salvarne un altro, premi Salva sul suo disegno.',
  mazeContested: () => 'Questo rompicapo è in una gara ancora aperta: niente aiuti finché non si chiude.',
};

export const maze: typeof en.maze = {
  moves: ({ n }) => `Mosse: ${n}`,
  fog: 'Nebbia',
  neverInFog: 'Niente nebbia qui: un rompicapo si vede sempre per intero.',
  begin: 'Trova la porta. Con ⏩ corri fino al prossimo bivio.',
  exitLies: ({ arrow }) => `Uscita: ${arrow}`,
  openWays: ({ ways }) => `Via libera: ${ways}`,
  runWay: ({ way }) => `Corri: ${way}`,
  steering: ({ name }) => `Sta guidando ${name}. Aspetta un attimo.`,
  wall: 'Un muro. La mossa non conta.',
  locked: 'È chiusa. Prima prendi la chiave.',
  door: { locked: 'Porta chiusa', unlocked: 'Porta aperta' },
  rules: {
    ice: 'Sul ghiaccio scivoli fino a un muro o al pavimento.',
    minotaur: 'Dopo ogni mossa fa 2 passi verso di te, prima di lato. Intrappolalo dietro un muro!',
    key: 'apre la porta.',
    portal: 'porta all’altro.',
  },
  briefRules: {
    ice: 'Scivoli fino a un muro o al pavimento.',
    minotaur: 'ti insegue: 2 passi, prima di lato.',
  },
  parMeans: ({ n }) =>
    `Raggiungi la porta. Obiettivo: si può fare in ${count(n, { one: '# mossa', other: '# mosse' })}.`,
  getOut: 'Raggiungi la porta.',
  parIs: 'L’obiettivo è il minor numero possibile di mosse.',
  slid: ({ n }) => count(n, { one: 'scivolata di # casella', other: 'scivolata di # caselle' }),
  chased: ({ n }) =>
    n === 0 ? 'non si è mosso' : count(n, { one: 'ha fatto # passo', other: 'ha fatto # passi' }),
  did: {
    wait: 'ha aspettato',
    undo: 'ha annullato una mossa',
    restart: 'ha ricominciato da capo',
    hint: 'di nuovo dove c’è una via d’uscita',
  },
  reached: { key: 'ha preso la chiave', portal: 'ha usato il portale' },
  hinted: ({ n }) => `Aiuto: +${n} mosse`,
  caught: 'Ti ha preso! Premi Annulla o Ricomincia.',
  stuck: {
    minotaur: 'Bloccato: ti prende su ogni via d’uscita.',
    key: 'Bloccato: da qui non arrivi alla chiave.',
    ice: 'Bloccato: da qui ogni scivolata manca la porta.',
    cutOff: 'Bloccato: da qui nessuna via porta all’uscita.',
  },
  undoHelps: 'Con Annulla torni indietro.',
  nothingToUndo: 'Non c’è altro da annullare.',
  won: 'Fuori dal labirinto!',
  taken: 'Percorso seguito',
  detours: 'Deviazioni',
  shortest: 'Percorso più breve',
  bestSolution: 'Soluzione migliore',
  routesInFile: 'Nel file trovi il percorso seguito e quello più breve.',
  drawingInFile: 'Troppo grande per mostrarlo qui: lo trovi intero nel file.',
  tooLargeToShow: 'Questo labirinto è troppo grande per mostrarlo qui.',
  exits: ({ n }) => count(n, { one: '# uscita', other: '# uscite' }),
  markedStart: 'partenza fissa',
  randomStart: 'partenza casuale',
  bests: 'Migliori risultati',
  greeting: ({ name }) =>
    `Ciao, ${name}! Scivola sul ghiaccio, inganna il Minotauro, percorri un labirinto classico o crea il tuo.`,
  menuHelp: 'Gioca, Mostra e Salva valgono per il labirinto che è già qui.',
  menuClosed: 'Menu chiuso. Puoi riaprirlo con `/maze menu`.',
  read: 'Ho letto il tuo labirinto.',
  saved: ({ name }) => `Salvato come ${name}.`,
  savedInPlay:
    'Questo rompicapo non è più un segreto, quindi i suoi punti contano per il limite giornaliero.',
  replaced: ({ facts, file }) =>
    `Ha sostituito un altro labirinto (${facts}), i cui migliori risultati sono stati cancellati. Per riavere quel labirinto, carica ${file}.`,
  deleted: ({ name }) => `Labirinto ${name} eliminato.`,
  deletedFile: ({ facts }) => `Ecco il suo file (${facts}). Puoi riaverlo con \`/maze load\`.`,
  library: 'Raccolta di labirinti',
  bundled: 'incluso nel bot',
  libraryHelp: 'Caricane uno per nome con `/maze load`.',
  cost: ({ n }) => count(n, { one: '# mossa', other: '# mosse' }),
  newGame: 'Nuovo labirinto',
  lost: 'Nessuna via d’uscita.',
  help: '`/maze new` genera un labirinto: tocca le frecce fino alla porta. Per un rompicapo, scegli in `kind`: ghiaccio scivoloso o un Minotauro che ti insegue. Con `/maze menu` puoi creare il tuo.',
  withheld: {
    contest: 'Ancora nessuna soluzione: questo rompicapo è in una gara aperta.',
    trail: 'Nessuna soluzione: questo rompicapo è un livello di «Sentiero».',
  },
};
