import type * as en from '../en/maze.ts';
import { plural } from '../wording.ts';

const count = plural('fr');

export const commands: typeof en.commands = {
  maze: 'Joue à des labyrinthes et des casse-têtes, ou crée les tiens',
  mazeMenu: 'Ouvre le menu des labyrinthes',
  mazeNew: 'Joue à un nouveau labyrinthe ou casse-tête',
  mazeCreate: 'Crée ton propre labyrinthe au clavier',
  mazeLoad: 'Charge un labyrinthe depuis un fichier ou la bibliothèque',
  mazeSave: 'Enregistre dans la bibliothèque le labyrinthe que tu regardes, et reçois son fichier',
  mazeShow: 'Affiche la partie en cours ou le labyrinthe du salon',
  mazePlay: 'Parcours le labyrinthe du salon',
  mazeStop: 'Abandonne le labyrinthe',
  mazeList: 'Affiche la liste des labyrinthes de la bibliothèque',
  mazeDelete: 'Supprime un labyrinthe de la bibliothèque',
  mazeKind: 'Un labyrinthe classique ou un casse-tête : glace, Minotaure, ou mixte avec clé ou portails',
  size: 'La taille du labyrinthe',
  fog: 'Cache ce que tu n’as pas encore vu (labyrinthes classiques seulement)',
  seed: 'N’importe quel texte : le même texte donne le même labyrinthe',
  rows: 'Nombre de lignes, de 5 à 10',
  cols: 'Nombre de colonnes, de 5 à 10',
  mazeFile: 'Un fichier texte contenant un labyrinthe',
  mazeName: 'Le nom du labyrinthe',
  raceMaze: 'Fais la course dans un labyrinthe de la bibliothèque, en une manche',
  move: 'Fais un pas dans le labyrinthe',
  direction: 'La direction à prendre',
};

export const names: typeof en.names = {
  mazeKinds: { classic: 'Classique', ice: 'Glace', minotaur: 'Minotaure', mixed: 'Mixte' },
  twists: { ice: 'Glace', minotaur: 'Minotaure', key: 'Clé', portal: 'Portails' },
  sizes: { small: 'Petit', medium: 'Moyen', large: 'Grand', huge: 'Immense' },
  directions: { up: 'Haut', down: 'Bas', left: 'Gauche', right: 'Droite' },
  mazeStyles: { emoji: 'Émojis', text: 'Texte' },
};

export const buttons: typeof en.buttons = {
  menu: 'Menu',
  create: 'Créer',
  save: 'Enregistrer',
  load: 'Charger',
  edit: 'Modifier',
  wait: 'Attendre',
  undo: 'Annuler',
  restart: 'Recommencer',
};

export const forms: typeof en.forms = {
  maze: 'Crée un labyrinthe',
  grid: 'Une rangée de cases par ligne',
  gridHelp:
    '# mur, . sol. Un trou dans le bord est une sortie. S départ, ~ glace, M Minotaure, K clé, @ portail',
  save: 'Enregistre le labyrinthe',
  load: 'Charge un labyrinthe',
  name: 'Nom',
  nameHelp: 'Dans la bibliothèque ; /maze list les affiche tous.',
  file: 'Ou un fichier',
};

export const refusals: typeof en.refusals = {
  undrawnGap: () => 'Ça laisse un trou dans le mur extérieur. Utiliser le labyrinthe tel quel ?',
  undrawnExit: () =>
    'Ça laisse un trou dans le mur extérieur, donc une sortie. Utiliser le labyrinthe tel quel ?',
  noMaze: () => 'Ce salon n’a pas encore de labyrinthe. Lances-en un nouveau, crée le tien ou charges-en un.',
  mazeInFog: () =>
    'Ce labyrinthe se joue dans le brouillard, il reste donc caché jusqu’à la fin de la partie.',
  mazeChanged: () => 'Le salon a maintenant un autre labyrinthe. `/maze show` l’affiche.',
  mazeNotEditable: () =>
    'Seuls les labyrinthes de 5 à 10 cases de côté tiennent dans le formulaire. `/maze save` te donne un fichier à modifier.',
  mazeBeingSolved: () =>
    'Une partie est déjà en cours dans ce labyrinthe, dans ce salon. Rejoins-la, ou joue en solo quand elle sera finie.',
  notAuthor: () =>
    'Ce nom est déjà pris. Seules la personne qui a créé ce labyrinthe et la modération peuvent le remplacer. Choisis un autre nom.',
  notAuthorToDelete: () =>
    'Seules la personne qui a créé ce labyrinthe et la modération peuvent le supprimer.',
  bundledMaze: () => 'Un labyrinthe fourni avec le bot porte déjà ce nom. Choisis-en un autre.',
  bundledToDelete: () => 'Ce labyrinthe est fourni avec le bot : impossible de le supprimer.',
  unknownMaze: ({ name }) => `Aucun labyrinthe ne s’appelle ${name}. \`/maze list\` affiche la bibliothèque.`,
  libraryFull: ({ max }) =>
    `La bibliothèque est pleine (limite : ${max}). Fais de la place avec \`/maze delete\`.`,
  shelfFull: ({ max }) =>
    `Tu as déjà enregistré le maximum de labyrinthes par personne (${max}). Fais de la place avec \`/maze delete\`.`,
  oneSource: () => 'Indique soit un fichier, soit un nom : un seul des deux.',
  noHintHere: () => 'Pas d’aide dans les défis du jour, les courses et les duels.',
  namedRace: () =>
    'Une course dans un labyrinthe de la bibliothèque se joue en une manche, avec lui seul. Retire `kind`, `size` et `rounds`, ou retire `name`.',
  replaceMaze: ({ name }) => `Remplacer ${name} ? Ses meilleurs résultats seront perdus.`,
  mazeNotYours: () =>
    'Ton dernier labyrinthe était un défi du jour, une course, un duel ou un niveau : il ne peut pas être enregistré. Pour un autre, appuie sur Enregistrer sous son dessin.',
  mazeContested: () =>
    'Ce casse-tête fait partie d’un concours encore ouvert : pas d’indice avant sa clôture.',
};

export const maze: typeof en.maze = {
  moves: ({ n }) => `Coups : ${n}`,
  fog: 'Brouillard',
  neverInFog: 'Pas de brouillard ici : un casse-tête se voit toujours en entier.',
  begin: 'Trouve la porte. ⏩ te fait courir jusqu’au prochain croisement.',
  exitLies: ({ arrow }) => `Sortie : ${arrow}`,
  openWays: ({ ways }) => `Libre : ${ways}`,
  runWay: ({ way }) => `Courir : ${way}`,
  steering: ({ name }) => `${name} est aux commandes. Attends un instant.`,
  wall: 'Un mur. Ça ne compte pas.',
  locked: 'Fermée. Prends d’abord la clé.',
  door: { locked: 'Porte fermée', unlocked: 'Porte ouverte' },
  rules: {
    ice: 'Sur la glace, tu glisses jusqu’à un mur ou au sol ferme.',
    minotaur: 'Après chaque coup, il fait 2 pas vers toi, d’abord de côté. Coince-le derrière un mur !',
    key: 'ouvre la porte.',
    portal: 'mène à l’autre.',
  },
  briefRules: {
    ice: 'Tu glisses jusqu’à un mur ou au sol.',
    minotaur: 'te poursuit : 2 pas, d’abord de côté.',
  },
  parMeans: ({ n }) =>
    `Atteins la porte. Objectif : c’est faisable en ${count(n, { one: '# coup', other: '# coups' })}.`,
  getOut: 'Rejoins la porte.',
  parIs: 'L’objectif est le plus petit nombre de coups possible.',
  slid: ({ n }) => count(n, { one: 'a glissé de # case', other: 'a glissé de # cases' }),
  chased: ({ n }) => (n === 0 ? 'n’a pas bougé' : `a fait ${n} pas`),
  did: {
    wait: 'a attendu',
    undo: 'a annulé un coup',
    restart: 'a recommencé du début',
    hint: 'retour là où il reste une issue',
  },
  reached: { key: 'a pris la clé', portal: 'a pris le portail' },
  hinted: ({ n }) => `Aide : +${n} coups`,
  caught: 'Il t’a mis la main dessus ! Appuie sur Annuler ou Recommencer.',
  stuck: {
    minotaur: 'Impasse : il t’attrape sur chaque chemin.',
    key: 'Impasse : la clé est hors d’atteinte.',
    ice: 'Impasse : d’ici, toute glissade manque la porte.',
    cutOff: 'Impasse : d’ici, aucun chemin ne mène à la porte.',
  },
  undoHelps: 'Annuler te ramène en arrière.',
  nothingToUndo: 'Il n’y a plus rien à annuler.',
  won: 'Sortie trouvée !',
  taken: 'Chemin suivi',
  detours: 'Détours',
  shortest: 'Chemin le plus court',
  bestSolution: 'Meilleure solution',
  routesInFile: 'Le fichier contient le chemin suivi et le plus court.',
  drawingInFile: 'Trop grand pour être affiché ici : il est en entier dans le fichier.',
  tooLargeToShow: 'Ce labyrinthe est trop grand pour être affiché ici.',
  exits: ({ n }) => count(n, { one: '# sortie', other: '# sorties' }),
  markedStart: 'départ fixe',
  randomStart: 'départ aléatoire',
  bests: 'Meilleurs résultats',
  greeting: ({ name }) =>
    `Salut, ${name} ! Glisse sur la glace, déjoue le Minotaure, parcours un labyrinthe classique ou crée le tien.`,
  menuHelp: 'Jouer, Afficher et Enregistrer concernent le labyrinthe qui est déjà ici.',
  menuClosed: 'Menu fermé. Rouvre-le avec `/maze menu`.',
  read: 'J’ai bien lu ton labyrinthe.',
  saved: ({ name }) => `Enregistré sous le nom ${name}.`,
  savedInPlay: 'Ce casse-tête n’est plus un secret : ses points comptent donc pour le plafond quotidien.',
  replaced: ({ facts, file }) =>
    `Il remplace un autre labyrinthe (${facts}), dont les meilleurs résultats sont effacés. Pour retrouver ce labyrinthe, charge ${file}.`,
  deleted: ({ name }) => `Labyrinthe ${name} supprimé.`,
  deletedFile: ({ facts }) => `Voici son fichier (${facts}). \`/maze load\` permet de le retrouver.`,
  library: 'Bibliothèque de labyrinthes',
  bundled: 'fourni avec le bot',
  libraryHelp: 'Charges-en un par son nom avec `/maze load`.',
  cost: ({ n }) => count(n, { one: '# coup', other: '# coups' }),
  newGame: 'Labyrinthe',
  lost: 'Sans issue.',
  help: '`/maze new` génère un labyrinthe : appuie sur les flèches jusqu’à la porte. Pour un casse-tête, choisis dans `kind` : de la glace qui glisse, ou un Minotaure qui te poursuit. Avec `/maze menu`, tu peux créer le tien.',
  withheld: {
    contest: 'Pas encore de solution : ce casse-tête fait partie d’un concours ouvert.',
    trail: 'Pas de solution : ce casse-tête est un niveau de « Sentier ».',
  },
};
