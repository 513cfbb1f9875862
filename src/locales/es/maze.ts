import type * as en from '../en/maze.ts';
import { plural } from '../wording.ts';

const count = plural('es');

export const commands: typeof en.commands = {
  maze: 'Juega laberintos y rompecabezas, o crea los tuyos',
  mazeMenu: 'Abre el menú de laberintos',
  mazeNew: 'Juega un laberinto o rompecabezas nuevo',
  mazeCreate: 'Crea tu propio laberinto con el teclado',
  mazeLoad: 'Carga un laberinto desde un archivo o desde la biblioteca',
  mazeSave: 'Guarda en la biblioteca el laberinto que estás viendo y recibe su archivo',
  mazeShow: 'Muestra la partida en curso o el laberinto de este canal',
  mazePlay: 'Recorre el laberinto del canal',
  mazeStop: 'Abandona el laberinto',
  mazeList: 'Muestra los laberintos de la biblioteca',
  mazeDelete: 'Elimina un laberinto de la biblioteca',
  mazeKind: 'Un laberinto clásico o un rompecabezas: hielo, Minotauro, o mixto con llave o portales',
  size: 'El tamaño del laberinto',
  fog: 'Oculta las partes que aún no has visto (solo en laberintos clásicos)',
  seed: 'Cualquier texto: el mismo texto genera el mismo laberinto',
  rows: 'Número de filas, de 5 a 10',
  cols: 'Número de columnas, de 5 a 10',
  mazeFile: 'Un archivo de texto con un laberinto',
  mazeName: 'El nombre del laberinto',
  raceMaze: 'Compite en un laberinto de la biblioteca, a una sola ronda',
  move: 'Da un paso en el laberinto',
  direction: 'Hacia dónde ir',
};

export const names: typeof en.names = {
  mazeKinds: { classic: 'Clásico', ice: 'Hielo', minotaur: 'Minotauro', mixed: 'Mixto' },
  twists: { ice: 'Hielo', minotaur: 'Minotauro', key: 'Llave', portal: 'Portales' },
  sizes: { small: 'Pequeño', medium: 'Mediano', large: 'Grande', huge: 'Enorme' },
  directions: { up: 'Arriba', down: 'Abajo', left: 'Izquierda', right: 'Derecha' },
  mazeStyles: { emoji: 'Emojis', text: 'Texto' },
};

export const buttons: typeof en.buttons = {
  menu: 'Menú',
  create: 'Crear',
  save: 'Guardar',
  load: 'Cargar',
  edit: 'Editar',
  wait: 'Esperar',
  undo: 'Deshacer',
  restart: 'Reiniciar',
};

export const forms: typeof en.forms = {
  maze: 'Crea un laberinto',
  grid: 'Una fila por línea',
  gridHelp: '# muro, . suelo. Hueco en el borde: salida. S inicio, ~ hielo, M Minotauro, K llave, @ portal',
  save: 'Guarda el laberinto',
  load: 'Carga un laberinto',
  name: 'Nombre',
  nameHelp: 'De la biblioteca; /maze list los muestra todos.',
  file: 'O un archivo',
};

export const refusals: typeof en.refusals = {
  undrawnGap: () => 'Así queda un hueco en el muro exterior. ¿Quieres usar el laberinto así?',
  undrawnExit: () =>
    'Así queda un hueco en el muro exterior, que es una salida. ¿Quieres usar el laberinto así?',
  noMaze: () => 'Este canal todavía no tiene laberinto. Empieza uno nuevo, crea el tuyo o carga alguno.',
  mazeInFog: () =>
    'Ese laberinto se está jugando con niebla, así que seguirá oculto hasta que termine la partida.',
  mazeChanged: () => 'El canal tiene ahora otro laberinto. Míralo con `/maze show`.',
  mazeNotEditable: () =>
    'En el formulario solo caben laberintos de 5 a 10 casillas por lado. `/maze save` te da un archivo que puedes editar.',
  mazeBeingSolved: () =>
    'Ya hay una partida con ese laberinto en este canal. Únete, o juégalo en privado cuando termine.',
  notAuthor: () =>
    'Ese nombre ya está en uso. Solo quien creó ese laberinto o quien modera puede reemplazarlo. Elige otro nombre.',
  notAuthorToDelete: () => 'Solo quien creó ese laberinto o quien modera puede eliminarlo.',
  bundledMaze: () => 'Un laberinto que viene con el bot ya tiene ese nombre. Elige otro.',
  bundledToDelete: () => 'Ese laberinto viene con el bot, así que no se puede eliminar.',
  unknownMaze: ({ name }) => `No hay ningún laberinto llamado ${name}. \`/maze list\` muestra la biblioteca.`,
  libraryFull: ({ max }) => `La biblioteca está llena (límite: ${max}). Libera espacio con \`/maze delete\`.`,
  shelfFull: ({ max }) =>
    `Ya guardaste el máximo de laberintos por persona (${max}). Libera espacio con \`/maze delete\`.`,
  oneSource: () => 'Indica un archivo o un nombre: solo uno de los dos.',
  noHintHere: () => 'No hay ayudas en los retos diarios, las carreras ni los duelos.',
  namedRace: () =>
    'Una carrera en un laberinto de la biblioteca tiene una sola ronda, solo con ese laberinto. Quita `kind`, `size` y `rounds`, o quita `name`.',
  replaceMaze: ({ name }) => `¿Sustituir ${name}? Se perderán sus mejores resultados.`,
  mazeNotYours: () =>
    'Tu último laberinto era de un reto diario, una carrera, un duelo o un nivel, y no se puede guardar. Para guardar otro, pulsa Guardar en su dibujo.',
  mazeContested: () =>
    'Este puzle está en una competición aún abierta, así que no tiene pistas hasta que cierre.',
};

export const maze: typeof en.maze = {
  moves: ({ n }) => `Jugadas: ${n}`,
  fog: 'Niebla',
  neverInFog: 'Aquí no hay niebla: un rompecabezas siempre se ve entero.',
  begin: 'Encuentra la puerta. Con ⏩ corres hasta el siguiente cruce.',
  exitLies: ({ arrow }) => `Salida: ${arrow}`,
  openWays: ({ ways }) => `Libre: ${ways}`,
  runWay: ({ way }) => `Correr: ${way}`,
  steering: ({ name }) => `${name} está al mando. Espera un momento.`,
  wall: 'Un muro. Esa jugada no cuenta.',
  locked: 'Cerrada. Consigue antes la llave.',
  door: { locked: 'Puerta cerrada', unlocked: 'Puerta abierta' },
  rules: {
    ice: 'En el hielo te deslizas hasta un muro o suelo firme.',
    minotaur: 'Tras cada jugada da 2 pasos hacia ti, primero de lado. ¡Atrápalo detrás de un muro!',
    key: 'abre la puerta.',
    portal: 'lleva al otro.',
  },
  briefRules: {
    ice: 'Te deslizas hasta un muro o el suelo.',
    minotaur: 'te persigue: 2 pasos, primero de lado.',
  },
  parMeans: ({ n }) =>
    `Llega a la puerta. Objetivo: se puede en ${count(n, { one: '# jugada', other: '# jugadas' })}.`,
  getOut: 'Llega a la puerta.',
  parIs: 'El objetivo es el mínimo posible de jugadas.',
  slid: ({ n }) => count(n, { one: 'se deslizó # casilla', other: 'se deslizó # casillas' }),
  chased: ({ n }) => (n === 0 ? 'no se movió' : count(n, { one: 'dio # paso', other: 'dio # pasos' })),
  did: {
    wait: 'esperó',
    undo: 'deshizo una jugada',
    restart: 'volvió al inicio',
    hint: 'volvió adonde aún hay salida',
  },
  reached: { key: 'tomó la llave', portal: 'cruzó el portal' },
  hinted: ({ n }) => `Ayuda: +${n} jugadas`,
  caught: '¡Te atrapó! Pulsa Deshacer o Reiniciar.',
  stuck: {
    minotaur: 'Sin salida: te atrapa por cualquier camino.',
    key: 'Sin salida: desde aquí no llegas a la llave.',
    ice: 'Sin salida: desde aquí siempre pasas de largo.',
    cutOff: 'Sin salida: ningún camino lleva a la puerta.',
  },
  undoHelps: 'Con Deshacer vuelves atrás.',
  nothingToUndo: 'No queda nada que deshacer.',
  won: '¡Laberinto superado!',
  taken: 'Camino recorrido',
  detours: 'Desvíos',
  shortest: 'Camino más corto',
  bestSolution: 'Mejor solución',
  routesInFile: 'En el archivo están el camino recorrido y el más corto.',
  drawingInFile: 'Es demasiado grande para mostrarlo aquí: está entero en el archivo.',
  tooLargeToShow: 'Este laberinto es demasiado grande para mostrarlo aquí.',
  exits: ({ n }) => count(n, { one: '# salida', other: '# salidas' }),
  markedStart: 'inicio fijo',
  randomStart: 'inicio al azar',
  bests: 'Mejores resultados',
  greeting: ({ name }) =>
    `¡Hola, ${name}! Deslízate por el hielo, engaña al Minotauro, recorre un laberinto clásico o crea el tuyo.`,
  menuHelp: 'Jugar, Mostrar y Guardar son para el laberinto que ya está aquí.',
  menuClosed: 'Menú cerrado. Vuelve a abrirlo con `/maze menu`.',
  read: 'Ya leí tu laberinto.',
  saved: ({ name }) => `Guardado como ${name}.`,
  savedInPlay: 'Este rompecabezas ya no es secreto, así que sus puntos cuentan para el límite diario.',
  replaced: ({ facts, file }) =>
    `Reemplazó a otro laberinto (${facts}), cuyos mejores resultados se borraron. Para recuperar ese laberinto, carga ${file}.`,
  deleted: ({ name }) => `Laberinto ${name} eliminado.`,
  deletedFile: ({ facts }) => `Aquí tienes su archivo (${facts}). Puedes recuperarlo con \`/maze load\`.`,
  library: 'Biblioteca de laberintos',
  bundled: 'viene con el bot',
  libraryHelp: 'Carga uno por su nombre con `/maze load`.',
  cost: ({ n }) => count(n, { one: '# jugada', other: '# jugadas' }),
  newGame: 'Nuevo laberinto',
  lost: 'Sin salida.',
  help: '`/maze new` genera un laberinto: pulsa las flechas hasta llegar a la puerta. Para un rompecabezas, elige en `kind`: hielo resbaladizo o un Minotauro que te persigue. Con `/maze menu` puedes crear el tuyo.',
  withheld: {
    contest: 'Aún no hay solución: este puzle está en una competición abierta.',
    trail: 'No hay solución: este puzle es un nivel de «Sendero».',
  },
};
