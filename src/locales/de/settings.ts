import type * as en from '../en/settings.ts';
import { plural, relativeTime } from '../wording.ts';

const count = plural('de');

export const commands: typeof en.commands = {
  settings: 'Die Einstellungen dieses Servers verwalten',
  settingsShow: 'Die Einstellungen anzeigen',
  settingsSet: 'Eine oder mehrere Einstellungen ändern',
  settingsBlock: 'Wörter für alle Spiele sperren',
  settingsUnblock: 'Gesperrte Wörter wieder erlauben',
  settingsReset: 'Die Punkte einer Person oder von allen zurücksetzen',
  serverLanguage: 'Die Sprache der Spielfelder und der Wörter zum Raten',
  timeZone: 'Die Zeitzone des Servers, etwa Europe/Berlin. Neue Tagesrätsel gibt es dort um Mitternacht',
  defaultDifficulty: 'Die Schwierigkeit, wenn niemand eine wählt',
  mazeStyle: 'Labyrinthe als Emojis oder als reinen Text anzeigen',
  missPause: 'Sekunden Wartezeit nach einem eigenen Fehler im gemeinsamen Spiel. 0 schaltet sie aus',
  dailyCap: 'Höchste Punktzahl pro Person und Tag aus Challenges, Rennen, eigenen Wörtern und Labyrinthen',
  filter: 'Anstößige Wörter in Challenges, Hinweisen und gespeicherten Namen ablehnen. Standard: an',
  blockedWord: 'Ein Wort oder Ausdruck, oder mehrere mit Kommas dazwischen',
  resetUser: 'Wessen Punkte zurückgesetzt werden. Ohne Angabe die von allen',
  moderate: 'Eine Person von den Spielen ausschließen oder ein Spiel entfernen',
  moderateBan: 'Eine Person auf diesem Server vom Bot ausschließen',
  moderateUnban: 'Eine ausgeschlossene Person wieder mitspielen lassen',
  moderateRemove: 'Das Spiel dieses Kanals samt Spielfeld entfernen, ohne die Lösung zu zeigen',
  moderatedUser: 'Um wen es geht',
  banMinutes: 'Wie viele Minuten der Ausschluss dauert. Ohne Angabe für immer',
  removedGame: 'Welches Spiel entfernt wird',
};

export const refusals: typeof en.refusals = {
  blockListFull: ({ max }) =>
    `Ein Server kann höchstens ${max} Wörter sperren, deshalb kam keines dazu. Erlaube zuerst einige wieder.`,
  blockTooLong: ({ max }) =>
    `Ein gesperrtes Wort oder ein Ausdruck darf höchstens ${max} Zeichen haben, deshalb kam nichts dazu. Trenne Wörter mit Kommas.`,
  blockedWord: () =>
    'In dieser Lösung steckt ein Wort, das auf diesem Server gesperrt ist. Wähle eine andere.',
  blockedClue: () =>
    'In diesem Hinweis steckt ein Wort, das auf diesem Server gesperrt ist. Ändere den Hinweis.',
  blockedName: () =>
    'In diesem Namen steckt ein Wort, das auf diesem Server gesperrt ist. Wähle einen anderen Namen.',
  notBlocked: () => 'Dieses Wort ist nicht gesperrt. `/settings show` listet die gesperrten auf.',
  badTimeZone: () =>
    'Das ist keine Zeitzone. Gib eine Stadt ein und wähle einen Vorschlag, etwa Europe/Berlin.',
  unclearTimeZone: () =>
    'Dieses Kürzel kann mehrere Zeitzonen bedeuten. Gib eine Stadt ein und wähle einen Vorschlag, etwa Europe/London.',
  banned: () =>
    'Die Mods haben dich hier von diesem Bot ausgeschlossen. `/privacy` und `/help` gehen weiterhin.',
  bannedUntil: ({ until }) =>
    `Die Mods haben dich hier von diesem Bot ausgeschlossen. Du darfst ${relativeTime(until)} wieder mitspielen.`,
  banSelf: () => 'Du kannst dich nicht selbst ausschließen.',
  banListFull: ({ max }) =>
    `Ein Server kann höchstens ${max} Personen ausschließen. Lass zuerst jemanden wieder mitspielen.`,
  notBanned: ({ name }) => `${name} ist nicht ausgeschlossen.`,
  nothingToRemove: () => 'In diesem Kanal gibt es kein solches Spiel zum Entfernen.',
  banAdmin: () => 'Nur ein Admin kann einen Admin sperren.',
  unbanSelf: () => 'Du kannst deine eigene Sperre nicht aufheben. Frag jemand anderen aus der Moderation.',
};

export const moderation: typeof en.moderation = {
  banned: ({ name }) => `${name} ist hier vom Bot ausgeschlossen, bis du \`/moderate unban\` nutzt.`,
  bannedUntil: ({ name, time }) =>
    `${name} ist hier vom Bot ausgeschlossen und darf ${time} wieder mitspielen.`,
  unbanned: ({ name }) => `${name} darf wieder mitspielen.`,
  removed: 'Das Spiel wurde entfernt.',
  boardStays:
    'Das Spiel wurde entfernt, aber ich konnte sein Spielfeld nicht löschen. Bitte lösch die Nachricht selbst.',
  which: 'In diesem Kanal gibt es mehrere Spiele. Welches soll entfernt werden?',
};

export const settings: typeof en.settings = {
  title: 'Einstellungen',
  language: 'Sprache',
  timeZone: 'Zeitzone',
  difficulty: 'Standardschwierigkeit',
  mazeStyle: 'Labyrinthe',
  missPause: 'Pause nach einem Fehler',
  dailyCap: 'Tageslimit',
  filter: 'Filter für anstößige Wörter',
  blockedWords: 'Gesperrte Wörter',
  bannedPlayers: 'Ausgeschlossene Personen',
  on: 'An',
  off: 'Aus',
  capHelp: 'Das Tageslimit begrenzt die Punkte aus Challenges, Rennen und eigenen Wörtern oder Labyrinthen.',
  help: 'Ändern kannst du das mit `/settings set`, `/settings block` und `/moderate`.',
  blocked: ({ n }) =>
    count(n, {
      one: '# Wort oder Ausdruck ist gesperrt und kommt hier in neuen Spielen nicht mehr vor.',
      other: '# Wörter oder Ausdrücke sind gesperrt und kommen hier in neuen Spielen nicht mehr vor.',
    }),
  unblocked: ({ n }) =>
    count(n, {
      one: '# Wort oder Ausdruck ist wieder erlaubt.',
      other: '# Wörter oder Ausdrücke sind wieder erlaubt.',
    }),
  confirmResetAll:
    'Punkte, Statistiken und beste Ergebnisse von **allen** hier zurücksetzen? Das lässt sich nicht rückgängig machen.',
  confirmResetOne: ({ name }) =>
    `Punkte, Statistik und beste Ergebnisse von ${name} zurücksetzen? Das lässt sich nicht rückgängig machen.`,
  wasReset: 'Die Punkte wurden zurückgesetzt.',
};
