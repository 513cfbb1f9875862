import type * as en from '../en/settings.ts';
import { plural, relativeTime } from '../wording.ts';

const count = plural('fr');

export const commands: typeof en.commands = {
  settings: 'Gère les paramètres de ce serveur',
  settingsShow: 'Affiche les paramètres',
  settingsSet: 'Modifie un ou plusieurs paramètres',
  settingsBlock: 'Exclus des mots de toutes les parties',
  settingsUnblock: 'Autorise de nouveau des mots bloqués',
  settingsReset: 'Réinitialise les scores d’une personne ou de tout le monde',
  serverLanguage: 'La langue des plateaux et des mots à deviner',
  timeZone: 'Le fuseau horaire du serveur, comme Europe/Paris. Les jeux du jour y changent à minuit',
  defaultDifficulty: 'La difficulté quand aucune n’est choisie',
  mazeStyle: 'Affiche les labyrinthes en émojis ou en texte brut',
  missPause: 'Secondes d’attente après une erreur dans une partie partagée ; 0 pour désactiver',
  dailyCap: 'Le maximum de points par jour pour les défis, les courses et les mots ou labyrinthes personnels',
  filter: 'Refuse les mots offensants dans les défis, les indices et les noms enregistrés. Activé par défaut',
  blockedWord: 'Un mot ou une expression, ou plusieurs séparés par des virgules',
  resetUser: 'La personne concernée ; tout le monde par défaut',
  moderate: 'Bannis quelqu’un des jeux, ou supprime une partie',
  moderateBan: 'Empêche quelqu’un d’utiliser ce bot sur ce serveur',
  moderateUnban: 'Laisse rejouer une personne bannie',
  moderateRemove: 'Supprime la partie de ce salon et son plateau, sans montrer la réponse',
  moderatedUser: 'La personne concernée',
  banMinutes: 'La durée du bannissement, en minutes ; sans fin par défaut',
  removedGame: 'Le jeu à supprimer',
};

export const refusals: typeof en.refusals = {
  blockListFull: ({ max }) =>
    `Un serveur peut bloquer ${max} mots au plus, donc aucun n’a été ajouté. Débloques-en d’abord.`,
  blockTooLong: ({ max }) =>
    `Un mot ou une expression à bloquer ne peut pas dépasser ${max} caractères, donc rien n’a été ajouté. Sépare les mots par des virgules.`,
  blockedWord: () => 'Cette réponse contient un mot bloqué sur ce serveur. Choisis-en une autre.',
  blockedClue: () => 'Cet indice contient un mot bloqué sur ce serveur. Change l’indice.',
  blockedName: () => 'Ce nom contient un mot bloqué sur ce serveur. Choisis un autre nom.',
  notBlocked: () => 'Ce mot n’est pas bloqué. `/settings show` donne la liste de ceux qui le sont.',
  badTimeZone: () =>
    'Ce n’est pas un fuseau horaire. Tape le nom d’une ville et choisis une suggestion, par exemple Europe/Paris.',
  unclearTimeZone: () =>
    'Ce sigle peut désigner plusieurs fuseaux horaires. Tape le nom d’une ville et choisis une suggestion, par exemple Europe/Paris.',
  banned: () => 'La modération t’a interdit ce bot ici. `/privacy` et `/help` marchent toujours.',
  bannedUntil: ({ until }) =>
    `La modération t’a interdit ce bot ici. Tu pourras rejouer ${relativeTime(until)}.`,
  banSelf: () => 'Tu ne peux pas te bannir toi-même.',
  banListFull: ({ max }) => `Un serveur peut bannir ${max} personnes au plus. Lève d’abord un bannissement.`,
  notBanned: ({ name }) => `${name} ne fait pas partie des personnes bannies.`,
  nothingToRemove: () => 'Ce salon n’a aucune partie de ce jeu à supprimer.',
  banAdmin: () => 'Seul un admin peut bannir un admin.',
  unbanSelf: () =>
    'Tu ne peux pas lever ton propre bannissement. Demande à une autre personne de la modération.',
};

export const moderation: typeof en.moderation = {
  banned: ({ name }) =>
    `${name} ne peut plus utiliser ce bot ici, jusqu’à ce que tu utilises \`/moderate unban\`.`,
  bannedUntil: ({ name, time }) => `${name} ne peut plus utiliser ce bot ici, et pourra rejouer ${time}.`,
  unbanned: ({ name }) => `${name} peut de nouveau jouer.`,
  removed: 'La partie a été supprimée.',
  boardStays:
    'La partie a été supprimée, mais je n’ai pas pu effacer son plateau. Supprime ce message toi-même.',
  which: 'Ce salon a plusieurs parties. Laquelle supprimer ?',
};

/** The view adds a colon to each label, so each ends in a no-break space. */
export const settings: typeof en.settings = {
  title: 'Paramètres',
  language: 'Langue ',
  timeZone: 'Fuseau horaire ',
  difficulty: 'Difficulté par défaut ',
  mazeStyle: 'Labyrinthes ',
  missPause: 'Pause après une erreur ',
  dailyCap: 'Plafond quotidien ',
  filter: 'Filtre des mots offensants ',
  blockedWords: 'Mots bloqués ',
  bannedPlayers: 'Personnes bannies ',
  on: 'Oui',
  off: 'Non',
  capHelp:
    'Le plafond quotidien limite les points des défis, des courses et des mots ou labyrinthes fournis par les joueurs.',
  help: 'Modifie-les avec `/settings set`, `/settings block` et `/moderate`.',
  blocked: ({ n }) =>
    count(n, {
      one: '# mot ou expression bloqué. Il ne sortira plus dans les nouvelles parties ici.',
      other: '# mots ou expressions bloqués. Ils ne sortiront plus dans les nouvelles parties ici.',
    }),
  unblocked: ({ n }) =>
    count(n, {
      one: '# mot ou expression est de nouveau autorisé.',
      other: '# mots ou expressions sont de nouveau autorisés.',
    }),
  confirmResetAll:
    'Réinitialiser les points, les statistiques et les meilleurs résultats de **tout le monde** ici ? Cette action est irréversible.',
  confirmResetOne: ({ name }) =>
    `Réinitialiser les points, les statistiques et les meilleurs résultats pour ${name} ? Cette action est irréversible.`,
  wasReset: 'Les scores ont été réinitialisés.',
};
