import type { Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type * as en from '../en/hangman-files.ts';
import { plural, type Wording, word } from '../wording.ts';

const count = plural('de');

function where({ count: total, lines }: Occurrences): string {
  const more = total > lines.length && lines.length > 1 ? ', …' : '';
  return `${count(lines.length, { one: 'Zeile', other: 'Zeilen' })} ${lines.join(', ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `Eine Lösung braucht mindestens ${min} Zeichen.`,
  answerTooLong: ({ max }) => `Eine Lösung darf höchstens ${max} Zeichen haben.`,
  answerHasNoLetter: () => 'Eine Lösung braucht mindestens einen Buchstaben.',
  answerHasSymbol: ({ character }) =>
    `An dieser Stelle darf ${character} nicht stehen. Nimm Buchstaben, Ziffern, Leerzeichen und einfache Satzzeichen.`,
};

export const hangmanFiles: typeof en.hangmanFiles = {
  ...answers,
  fileTooLarge: ({ maxMiB }) =>
    `Die Datei ist zu groß: Das Limit liegt bei ${maxMiB} MiB. Teile sie in kleinere Dateien auf.`,
  fileHasNoWords: () =>
    'Die Datei ist leer oder enthält keine Wörter. Schreib ein Wort pro Zeile, für eine Kampagne Wort;Bonus.',
  fileBadJson: () =>
    'Die Datei sieht nach JSON aus, ist aber fehlerhaft oder abgeschnitten. Repariere sie oder schreib ein Wort pro Zeile.',
  fileBadYaml: ({ line }) =>
    `Zeile ${line}: Das YAML ist hier fehlerhaft. Prüfe die Einrückung und setze Text mit Doppelpunkt in Anführungszeichen.`,
  fileBadWorkbook: () =>
    'Diese Excel-Datei ist beschädigt. Öffne sie und speichere sie neu, oder speichere sie als CSV.',
  fileWorkbookTooLarge: () =>
    'In dieser Excel-Datei steht zu viel. Speichere das Blatt mit den Wörtern als CSV.',
  fileUnclearColumns: ({ line }) => `Zeile ${line}: Es ist unklar, in welcher Spalte die Wörter stehen.`,
  fileNoSuchColumn: ({ column, columns }) =>
    `Spalte ${column} gibt es nicht. Die Datei hat ${count(columns, { one: '# Spalte', other: '# Spalten' })}.`,
  fileSameColumn: () => 'Wörter und Hinweise müssen in verschiedenen Spalten stehen.',
  fileBadAnswer: ({ line, cause }) => `Zeile ${line}: Das lässt sich nicht spielen. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `Zeile ${line}: Der Bonus fehlt oder ist keine ganze Zahl von 0 bis ${max}. Zahlen neben den Wörtern ergeben eine Kampagne, und jede Runde braucht eine: Wort;Bonus.`,
  campaignTooLong: ({ line, max }) =>
    `Zeile ${line}: Eine Kampagne darf höchstens ${max.toLocaleString('de')} Runden haben. Teile sie auf oder entferne die Zahlen, damit eine Wortliste daraus wird.`,
  encodingGuessed: ({ encoding }) =>
    `Die Datei ist nicht in UTF-8 und wurde deshalb als ${encoding} gelesen. Sehen Buchstaben falsch aus, speichere sie als UTF-8.`,
  countDiffers: ({ stated, found }) => `Als Anzahl steht oben ${stated}, die Datei enthält aber ${found}.`,
  splitAtSpaces: () =>
    'Leerzeichen wurden als Trennung zwischen Wörtern gelesen. Soll ein Ausdruck ganz bleiben, setz ihn in Anführungszeichen in eine eigene Zeile.',
  everyCellIsAWord: () =>
    'Jede Zelle wurde als Wort gelesen. Hat die Datei Spalten, wähle die mit den Wörtern.',
  splitIntoClues: () =>
    'Jede Zeile wurde als Wort mit folgendem Hinweis gelesen. Stimmt das nicht, schreib ein Wort pro Zeile und Ausdrücke in Anführungszeichen.',
  skippedHeadings: (found) =>
    `${count(found.count, { one: '# Zeile', other: '# Zeilen' })} mit Titel, Spaltennamen, Summe oder Kommentar übersprungen (${where(found)}).`,
  skippedBadWords: (found) =>
    `${count(found.count, { one: '# nicht spielbarer Eintrag', other: '# nicht spielbare Einträge' })} übersprungen: zu kurz, zu lang oder mit Symbolen (${where(found)}).`,
  skippedRepeats: (found) =>
    `${count(found.count, { one: '# doppeltes Wort', other: '# doppelte Wörter' })} übersprungen (${where(found)}).`,
  ignoredExtras: (found) =>
    `Notizen oder weitere Spalten neben ${count(found.count, { one: '# Wort', other: '# Wörtern' })} weggelassen (${where(found)}).`,
  loneWords: (found) =>
    `Als Wort gelesen, obwohl allein in der Zeile (${where(found)}). Falls das eine Überschrift ist, lösche sie.`,
  shortenedClues: (found) =>
    `${count(found.count, { one: '# langer Hinweis', other: '# lange Hinweise' })} gekürzt (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `${count(found.count, { one: '# Wort besteht', other: '# Wörter bestehen' })} nur aus Großbuchstaben, daher wird nichts vorab aufgedeckt (${where(found)}).`,
};
