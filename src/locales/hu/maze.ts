import type * as en from '../en/maze.ts';

export const commands: typeof en.commands = {
  maze: 'Játssz labirintusokkal és fejtörőkkel, vagy készíts sajátot',
  mazeMenu: 'A labirintusmenü megnyitása',
  mazeNew: 'Új labirintus vagy fejtörő',
  mazeCreate: 'Gépelj be egy saját labirintust',
  mazeLoad: 'Labirintus betöltése fájlból vagy a tárból',
  mazeSave: 'Mentsd a tárba az éppen látott labirintust, és kapd meg fájlként is',
  mazeShow: 'A futó játék vagy a csatorna labirintusának megjelenítése',
  mazePlay: 'Játssz a csatorna labirintusával',
  mazeStop: 'A labirintus feladása',
  mazeList: 'A tárban lévő labirintusok listája',
  mazeDelete: 'Labirintus törlése a tárból',
  mazeKind: 'Klasszikus labirintus vagy fejtörő: jég, Minótaurosz, vagy vegyes, kulccsal vagy portálokkal',
  size: 'Mekkora legyen a labirintus',
  fog: 'Elrejti, amit még nem láttál (csak klasszikus labirintusban)',
  seed: 'Bármilyen szöveg: ugyanaz a szöveg ugyanazt a labirintust adja',
  rows: 'A sorok száma, 5–10',
  cols: 'Az oszlopok száma, 5–10',
  mazeFile: 'Labirintust tartalmazó szövegfájl',
  mazeName: 'A labirintus neve',
  raceMaze: 'Egykörös verseny a tár egyik labirintusán',
  move: 'Lépj egyet a labirintusban',
  direction: 'Merre mész',
};

export const names: typeof en.names = {
  mazeKinds: { classic: 'Klasszikus', ice: 'Jég', minotaur: 'Minótaurosz', mixed: 'Vegyes' },
  twists: { ice: 'Jég', minotaur: 'Minótaurosz', key: 'Kulcs', portal: 'Portálok' },
  sizes: { small: 'Kicsi', medium: 'Közepes', large: 'Nagy', huge: 'Óriási' },
  directions: { up: 'Fel', down: 'Le', left: 'Balra', right: 'Jobbra' },
  mazeStyles: { emoji: 'Emoji', text: 'Szöveg' },
};

export const buttons: typeof en.buttons = {
  menu: 'Menü',
  create: 'Készítés',
  save: 'Mentés',
  load: 'Betöltés',
  edit: 'Szerkesztés',
  wait: 'Várok',
  undo: 'Visszalépés',
  restart: 'Elölről',
};

export const forms: typeof en.forms = {
  maze: 'Labirintus készítése',
  grid: 'A labirintus, soronként',
  gridHelp: '# fal, . padló. A külső fal rése kijárat. S rajt, ~ jég, M Minótaurosz, K kulcs, @ portál.',
  save: 'Labirintus mentése',
  load: 'Labirintus betöltése',
  name: 'Név',
  nameHelp: 'A tárból; a /maze list mindet felsorolja.',
  file: 'Vagy egy fájl',
};

export const refusals: typeof en.refusals = {
  undrawnGap: () => 'Így rés marad a külső falon. Jó így a labirintus?',
  undrawnExit: () => 'Így rés marad a külső falon, az pedig kijárat. Jó így a labirintus?',
  noMaze: () =>
    'Ennek a csatornának még nincs labirintusa. Kérj egy újat, készíts sajátot, vagy tölts be egyet.',
  mazeInFog: () => 'Ezt a labirintust épp ködben játsszák, ezért a játék végéig rejtve marad.',
  mazeChanged: () => 'A csatornának már másik labirintusa van. A `/maze show` megmutatja.',
  mazeNotEditable: () =>
    'Az űrlapra csak oldalanként 5–10 mezős labirintus fér. A `/maze save` ad egy szerkeszthető fájlt.',
  mazeBeingSolved: () =>
    'Ezzel a labirintussal épp játszanak a csatornában. Szállj be, vagy játszd egyedül, ha végeztek.',
  notAuthor: () =>
    'Ez a név foglalt. Azt a labirintust csak a készítője vagy egy moderátor cserélheti le. Válassz másik nevet.',
  notAuthorToDelete: () => 'Ezt a labirintust csak a készítője vagy egy moderátor törölheti.',
  bundledMaze: () => 'Ez egy beépített labirintus neve. Válassz másik nevet.',
  bundledToDelete: () => 'Ez beépített labirintus, ezért nem törölhető.',
  unknownMaze: ({ name }) => `Nincs ilyen nevű labirintus: ${name}. A \`/maze list\` megmutatja a tárat.`,
  libraryFull: ({ max }) => `A tár megtelt (korlát: ${max}). Csinálj helyet a \`/maze delete\` paranccsal.`,
  shelfFull: ({ max }) =>
    `Már annyi labirintust mentettél, amennyit egy játékos menthet (${max}). Csinálj helyet a \`/maze delete\` paranccsal.`,
  oneSource: () => 'Fájlt vagy nevet adj meg, de ne mindkettőt.',
  noHintHere: () => 'A napi feladványban, a versenyben és a párbajban nincs segítség.',
  namedRace: () =>
    'A tárból választott labirintuson a verseny egyetlen körből áll. Hagyd el a `kind`, a `size` és a `rounds` opciót, vagy a `name` opciót.',
  replaceMaze: ({ name }) => `Lecseréled ezt: ${name}? A legjobb eredményei elvesznek.`,
  mazeNotYours: () =>
    'A legutóbbi labirintusod napi feladvány, verseny, párbaj vagy pálya volt, ezért nem menthető. Másikat a rajzánál lévő Mentés gombbal menthetsz.',
  mazeContested: () =>
    'Ez a feladvány egy még nyitott versenyben szerepel, ezért annak végéig nincs hozzá tipp.',
};

export const maze: typeof en.maze = {
  moves: ({ n }) => `Lépések: ${n}`,
  fog: 'Köd',
  neverInFog: 'Itt nincs köd: a fejtörő mindig teljesen látszik.',
  begin: 'Keresd meg az ajtót! ⏩: futás a következő elágazásig.',
  exitLies: ({ arrow }) => `Kijárat: ${arrow}`,
  openWays: ({ ways }) => `Szabad út: ${ways}`,
  runWay: ({ way }) => `Futás: ${way}`,
  steering: ({ name }) => `Most ${name} irányít. Várj egy kicsit.`,
  wall: 'Ez fal. Nem számít lépésnek.',
  locked: 'Zárva. Előbb szerezd meg a kulcsot.',
  door: { locked: 'Az ajtó zárva', unlocked: 'Az ajtó nyitva' },
  rules: {
    ice: 'A jégen addig csúszol, amíg fal vagy padló meg nem állít.',
    minotaur: 'Minden lépésed után kettőt lép feléd, először oldalra. Csald egy fal mögé!',
    key: 'nyitja az ajtót.',
    portal: 'a másikhoz visz.',
  },
  briefRules: { ice: 'Falig vagy padlóig csúszol.', minotaur: 'üldöz: kettőt lép, először oldalra.' },
  parMeans: ({ n }) => `Juss el az ajtóig! Par: ${n} lépésből megoldható.`,
  getOut: 'Juss el az ajtóig.',
  parIs: 'A par a lehető legkevesebb lépés.',
  slid: ({ n }) => `${n} mezőt csúszott`,
  chased: ({ n }) => (n === 0 ? 'nem mozdult' : `${n} mezőt lépett`),
  did: {
    wait: 'várt',
    undo: 'visszalépett',
    restart: 'visszament a rajthoz',
    hint: 'vissza oda, ahonnan van kiút',
  },
  reached: { key: 'felvette a kulcsot', portal: 'átment a portálon' },
  hinted: ({ n }) => `Segítség: +${n} lépés`,
  caught: 'Elkapott! Nyomd meg a Visszalépés vagy az Elölről gombot.',
  stuck: {
    minotaur: 'Elakadtál: minden úton elkap.',
    key: 'Elakadtál: innen nem éred el a kulcsot.',
    ice: 'Elakadtál: innen mindig elcsúszol az ajtó mellett.',
    cutOff: 'Elakadtál: innen nem vezet út az ajtóhoz.',
  },
  undoHelps: 'A Visszalépés segít.',
  nothingToUndo: 'Nincs hova visszalépni.',
  won: 'Megvan a kijárat!',
  taken: 'Megtett út',
  detours: 'Kitérők',
  shortest: 'Legrövidebb út',
  bestSolution: 'Legjobb megoldás',
  routesInFile: 'A megtett és a legrövidebb utat a fájlban találod.',
  drawingInFile: 'Túl nagy, hogy ideférjen: a fájlban megvan az egész.',
  tooLargeToShow: 'Ez a labirintus túl nagy, hogy ideférjen.',
  exits: ({ n }) => `${n} kijárat`,
  markedStart: 'kijelölt rajt',
  randomStart: 'véletlen rajt',
  bests: 'Legjobb eredmények',
  greeting: ({ name }) =>
    `Szia, ${name}! Csússz át a jégen, járj túl a Minótaurosz eszén, járj be egy klasszikus labirintust, vagy készíts sajátot.`,
  menuHelp: 'A Játék, a Mutasd és a Mentés a már itt lévő labirintusra vonatkozik.',
  menuClosed: 'A menü bezárult. A `/maze menu` újra megnyitja.',
  read: 'Beolvastam a labirintusodat.',
  saved: ({ name }) => `Elmentve ezen a néven: ${name}.`,
  savedInPlay: 'Ez a fejtörő már nem titok, ezért a pontjai beleszámítanak a napi keretbe.',
  replaced: ({ facts, file }) =>
    `Egy másik labirintus (${facts}) helyére került, és annak a legjobb eredményei elvesztek. Ha visszakéred a régit, töltsd be ezt: ${file}.`,
  deleted: ({ name }) => `Törölve: ${name}.`,
  deletedFile: ({ facts }) => `Itt a fájlja (${facts}). A \`/maze load\` visszahozza.`,
  library: 'Labirintustár',
  bundled: 'beépített',
  libraryHelp: 'A `/maze load` név alapján tölt be egyet.',
  cost: ({ n }) => `${n} lépés`,
  newGame: 'Új labirintus',
  lost: 'Nincs kiút.',
  help: 'A `/maze new` készít egy labirintust: lépkedj a nyilakkal, amíg el nem éred az ajtót. Fejtörőt a `kind` opcióval kérhetsz: csúszós jeget, vagy Minótauroszt, aki üldöz. A `/maze menu` alatt sajátot is készíthetsz.',
  withheld: {
    contest: 'Még nincs megoldás: ez a feladvány egy nyitott versenyben szerepel.',
    trail: 'Nincs megoldás: ez a feladvány az „Ösvény” egyik pályája.',
  },
};
