import type * as en from '../en/maze.ts';
import { plural } from '../wording.ts';

const count = plural('de');

export const commands: typeof en.commands = {
  maze: 'Labyrinthe und Rätsel spielen oder selbst erstellen',
  mazeMenu: 'Das Labyrinth-Menü öffnen',
  mazeNew: 'Ein neues Labyrinth oder Rätsel spielen',
  mazeCreate: 'Ein eigenes Labyrinth eintippen',
  mazeLoad: 'Ein Labyrinth aus einer Datei oder aus der Sammlung laden',
  mazeSave: 'Das Labyrinth, das du gerade siehst, in der Sammlung speichern und als Datei bekommen',
  mazeShow: 'Das laufende Spiel oder das Labyrinth dieses Kanals anzeigen',
  mazePlay: 'Das Labyrinth dieses Kanals spielen',
  mazeStop: 'Das Labyrinth aufgeben',
  mazeList: 'Die Labyrinthe der Sammlung auflisten',
  mazeDelete: 'Ein Labyrinth aus der Sammlung löschen',
  mazeKind:
    'Ein klassisches Labyrinth oder ein Rätsel: Eis, Minotaurus oder gemischt mit Schlüssel oder Portalen',
  size: 'Wie groß das Labyrinth ist',
  fog: 'Verbergen, was du noch nicht gesehen hast (nur in klassischen Labyrinthen)',
  seed: 'Beliebiger Text: Derselbe Text ergibt dasselbe Labyrinth',
  rows: 'Anzahl der Zeilen, 5 bis 10',
  cols: 'Anzahl der Spalten, 5 bis 10',
  mazeFile: 'Eine Textdatei mit einem Labyrinth',
  mazeName: 'Der Name des Labyrinths',
  raceMaze: 'Ein Labyrinth aus der Sammlung, für ein Rennen mit einer Runde',
  move: 'Einen Zug im Labyrinth machen',
  direction: 'In welche Richtung es geht',
};

export const names: typeof en.names = {
  mazeKinds: { classic: 'Klassisch', ice: 'Eis', minotaur: 'Minotaurus', mixed: 'Gemischt' },
  twists: { ice: 'Eis', minotaur: 'Minotaurus', key: 'Schlüssel', portal: 'Portale' },
  sizes: { small: 'Klein', medium: 'Mittel', large: 'Groß', huge: 'Riesig' },
  directions: { up: 'Hoch', down: 'Runter', left: 'Links', right: 'Rechts' },
  mazeStyles: { emoji: 'Emojis', text: 'Text' },
};

export const buttons: typeof en.buttons = {
  menu: 'Menü',
  create: 'Erstellen',
  save: 'Speichern',
  load: 'Laden',
  edit: 'Ändern',
  wait: 'Warten',
  undo: 'Zug zurück',
  restart: 'Von vorn',
};

export const forms: typeof en.forms = {
  maze: 'Labyrinth erstellen',
  grid: 'Zeile für Zeile',
  gridHelp: '# Wand, . Boden. Lücke außen: Ausgang. S Start, ~ Eis, M Minotaurus, K Schlüssel, @ Portal',
  save: 'Labyrinth speichern',
  load: 'Labyrinth laden',
  name: 'Name',
  nameHelp: 'Aus der Sammlung; /maze list zeigt alle.',
  file: 'Oder eine Datei',
};

export const refusals: typeof en.refusals = {
  undrawnGap: () => 'So bleibt eine Lücke in der Außenwand. Das Labyrinth so verwenden?',
  undrawnExit: () =>
    'So bleibt eine Lücke in der Außenwand, und die ist ein Ausgang. Das Labyrinth so verwenden?',
  noMaze: () =>
    'Dieser Kanal hat noch kein Labyrinth. Starte ein neues, erstelle ein eigenes oder lade eines.',
  mazeInFog: () => 'Dieses Labyrinth wird gerade im Nebel gespielt und bleibt bis zum Spielende verborgen.',
  mazeChanged: () => 'Der Kanal hat inzwischen ein anderes Labyrinth. `/maze show` zeigt es.',
  mazeNotEditable: () =>
    'Ins Formular passen nur Labyrinthe mit 5 bis 10 Feldern pro Seite. `/maze save` gibt dir eine Datei zum Bearbeiten.',
  mazeBeingSolved: () =>
    'Dieses Labyrinth wird gerade im Kanal gespielt. Mach mit oder spiel es danach allein.',
  notAuthor: () =>
    'Der Name ist vergeben. Ersetzen kann das Labyrinth nur, wer es gespeichert hat oder hier moderiert. Wähle einen anderen Namen.',
  notAuthorToDelete: () => 'Löschen kann dieses Labyrinth nur, wer es gespeichert hat oder hier moderiert.',
  bundledMaze: () => 'So heißt schon ein mitgeliefertes Labyrinth. Wähle einen anderen Namen.',
  bundledToDelete: () => 'Dieses Labyrinth ist mitgeliefert und lässt sich nicht löschen.',
  unknownMaze: ({ name }) => `Es gibt kein Labyrinth namens ${name}. \`/maze list\` zeigt die Sammlung.`,
  libraryFull: ({ max }) => `Die Sammlung ist voll (Limit: ${max}). Schaff Platz mit \`/maze delete\`.`,
  shelfFull: ({ max }) =>
    `Du hast so viele Labyrinthe gespeichert, wie pro Person erlaubt sind (${max}). Schaff Platz mit \`/maze delete\`.`,
  oneSource: () => 'Gib eine Datei oder einen Namen an, aber nicht beides.',
  noHintHere: () => 'In Tagesrätseln, Rennen und Duellen gibt es keine Tipps.',
  namedRace: () =>
    'Ein Rennen mit einem Labyrinth aus der Sammlung hat nur diese eine Runde. Lass entweder `kind`, `size` und `rounds` weg oder `name`.',
  replaceMaze: ({ name }) => `${name} ersetzen? Seine Bestleistungen gehen verloren.`,
  mazeNotYours: () =>
    'Dein letztes Labyrinth war ein Tagesrätsel, Rennen, Duell oder Level und lässt sich nicht speichern. Für ein anderes drücke Speichern unter seiner Zeichnung.',
  mazeContested: () =>
    'Dieses Rätsel gehört zu einem laufenden Wettbewerb. Tipps gibt es erst nach dessen Ende.',
};

export const maze: typeof en.maze = {
  moves: ({ n }) => `Züge: ${n}`,
  fog: 'Nebel',
  neverInFog: 'Hier gibt es keinen Nebel: Ein Rätsel ist immer ganz zu sehen.',
  begin: 'Finde die Tür. ⏩ läuft bis zur nächsten Abzweigung.',
  exitLies: ({ arrow }) => `Ausgang: ${arrow}`,
  openWays: ({ ways }) => `Frei: ${ways}`,
  runWay: ({ way }) => `Laufen: ${way}`,
  steering: ({ name }) => `${name} steuert gerade. Warte kurz.`,
  wall: 'Eine Wand. Das zählt nicht als Zug.',
  locked: 'Verschlossen. Hol erst den Schlüssel.',
  door: { locked: 'Tür verschlossen', unlocked: 'Tür offen' },
  rules: {
    ice: 'Auf Eis rutschst du, bis dich eine Wand oder fester Boden stoppt.',
    minotaur: 'Nach jedem Zug geht er 2 Schritte auf dich zu, zuerst seitwärts. Lock ihn hinter eine Wand!',
    key: 'öffnet die Tür.',
    portal: 'führt zum anderen.',
  },
  briefRules: {
    ice: 'Du rutschst bis zu Wand oder Boden.',
    minotaur: 'jagt dich: 2 Schritte, erst seitwärts.',
  },
  parMeans: ({ n }) => `Erreiche die Tür. Par: Es geht in ${count(n, { one: '# Zug', other: '# Zügen' })}.`,
  getOut: 'Erreiche die Tür.',
  parIs: 'Par heißt: Mit weniger Zügen geht es nicht.',
  slid: ({ n }) => `rutschte ${count(n, { one: '# Feld', other: '# Felder' })}`,
  chased: ({ n }) =>
    n === 0 ? 'blieb stehen' : count(n, { one: 'ging # Schritt', other: 'ging # Schritte' }),
  did: {
    wait: 'wartete',
    undo: 'nahm einen Zug zurück',
    restart: 'ging zurück zum Start',
    hint: 'zurück, wo es einen Ausweg gibt',
  },
  reached: { key: 'nahm den Schlüssel', portal: 'ging durchs Portal' },
  hinted: ({ n }) => `Tipp: +${n} Züge`,
  caught: 'Erwischt! Drück „Zug zurück“ oder „Von vorn“.',
  stuck: {
    minotaur: 'Kein Ausweg: Er fängt dich auf jedem Weg.',
    key: 'Kein Ausweg: Der Schlüssel ist unerreichbar.',
    ice: 'Kein Ausweg: Von hier rutschst du immer vorbei.',
    cutOff: 'Kein Ausweg: Von hier führt kein Weg zur Tür.',
  },
  undoHelps: '„Zug zurück“ hilft.',
  nothingToUndo: 'Weiter zurück geht es nicht.',
  won: 'Raus aus dem Labyrinth!',
  taken: 'Gelaufener Weg',
  detours: 'Umwege',
  shortest: 'Kürzester Weg',
  bestSolution: 'Beste Lösung',
  routesInFile: 'Die Datei zeigt den gelaufenen und den kürzesten Weg.',
  drawingInFile: 'Zu groß für den Chat: Die Datei zeigt alles.',
  tooLargeToShow: 'Dieses Labyrinth ist zu groß für den Chat.',
  exits: ({ n }) => count(n, { one: '# Ausgang', other: '# Ausgänge' }),
  markedStart: 'fester Start',
  randomStart: 'zufälliger Start',
  bests: 'Beste Ergebnisse',
  greeting: ({ name }) =>
    `Hallo, ${name}! Rutsch übers Eis, überliste den Minotaurus, lauf durch ein klassisches Labyrinth oder erstelle ein eigenes.`,
  menuHelp: '„Spielen“, „Zeigen“ und „Speichern“ gelten für das Labyrinth, das schon hier ist.',
  menuClosed: 'Menü geschlossen. `/maze menu` öffnet es wieder.',
  read: 'Dein Labyrinth wurde eingelesen.',
  saved: ({ name }) => `Als ${name} gespeichert.`,
  savedInPlay: 'Dieses Rätsel ist jetzt nicht mehr geheim, deshalb zählen seine Punkte zum Tageslimit.',
  replaced: ({ facts, file }) =>
    `Es ersetzt ein anderes Labyrinth (${facts}), dessen beste Ergebnisse jetzt weg sind. Willst du das alte zurück, lade ${file}.`,
  deleted: ({ name }) => `${name} wurde gelöscht.`,
  deletedFile: ({ facts }) => `Hier ist seine Datei (${facts}). Mit \`/maze load\` holst du es zurück.`,
  library: 'Labyrinth-Sammlung',
  bundled: 'mitgeliefert',
  libraryHelp: 'Lade eines mit `/maze load` und seinem Namen.',
  cost: ({ n }) => count(n, { one: '# Zug', other: '# Züge' }),
  newGame: 'Labyrinth',
  lost: 'Kein Ausweg.',
  help: '`/maze new` startet ein neues Labyrinth: Drück die Pfeile, bis du die Tür erreichst. Für ein Rätsel wähle bei `kind` rutschiges Eis oder einen Minotaurus, der dich jagt. Mit `/maze menu` erstellst du ein eigenes.',
  withheld: {
    contest: 'Noch keine Lösung: Dieses Rätsel gehört zu einem laufenden Wettbewerb.',
    trail: 'Keine Lösung: Dieses Rätsel ist ein Level aus „Pfad“.',
  },
};
