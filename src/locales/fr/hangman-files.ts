import type { Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type * as en from '../en/hangman-files.ts';
import { plural, type Wording, word } from '../wording.ts';

const count = plural('fr');

function where({ count: total, lines }: Occurrences): string {
  const more = total > lines.length && lines.length > 1 ? ', …' : '';
  return `${count(lines.length, { one: 'ligne', other: 'lignes' })} ${lines.join(', ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `Une réponse doit compter au moins ${min} caractères.`,
  answerTooLong: ({ max }) => `Une réponse ne peut pas dépasser ${max} caractères.`,
  answerHasNoLetter: () => 'Une réponse doit contenir au moins une lettre.',
  answerHasSymbol: ({ character }) =>
    `Une réponse ne peut pas contenir ${character} à cet endroit. Utilise des lettres, des chiffres, des espaces et une ponctuation simple.`,
};

export const hangmanFiles: typeof en.hangmanFiles = {
  ...answers,
  fileTooLarge: ({ maxMiB }) =>
    `Le fichier est trop lourd : la limite est de ${maxMiB} Mio. Découpe-le en fichiers plus petits.`,
  fileHasNoWords: () =>
    'Le fichier est vide ou ne contient aucun mot. Écris un mot par ligne, ou mot;bonus pour une campagne.',
  fileBadJson: () =>
    'Le fichier ressemble à du JSON, mais il est mal formé ou tronqué. Corrige-le, ou écris un mot par ligne.',
  fileBadYaml: ({ line }) =>
    `Ligne ${line} : le YAML est mal formé. Vérifie l’indentation, et mets entre guillemets droits le texte qui contient un deux-points.`,
  fileBadWorkbook: () =>
    'Ce fichier Excel est endommagé. Ouvre-le et enregistre-le de nouveau, ou enregistre-le en CSV.',
  fileWorkbookTooLarge: () =>
    'Ce fichier Excel contient trop de données. Enregistre la feuille des mots en CSV.',
  fileUnclearColumns: ({ line }) => `Ligne ${line} : je ne sais pas quelle colonne contient les mots.`,
  fileNoSuchColumn: ({ column, columns }) =>
    `Il n’y a pas de colonne ${column}. Le fichier a ${count(columns, { one: '# colonne', other: '# colonnes' })}.`,
  fileSameColumn: () => 'Les mots et les indices doivent être dans des colonnes différentes.',
  fileBadAnswer: ({ line, cause }) =>
    `Ligne ${line} : cette entrée n’est pas jouable. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `Ligne ${line} : le bonus manque ou n’est pas un nombre entier de 0 à ${max}. Des nombres à côté des mots forment une campagne, et il en faut un par manche : mot;bonus.`,
  campaignTooLong: ({ line, max }) =>
    `Ligne ${line} : une campagne ne peut pas dépasser ${max.toLocaleString('fr')} manches. Découpe-la, ou retire les nombres pour en faire une liste de mots.`,
  encodingGuessed: ({ encoding }) =>
    `Le fichier n’est pas en UTF-8, il a donc été lu en ${encoding}. Si des lettres s’affichent mal, enregistre-le en UTF-8.`,
  countDiffers: ({ stated, found }) =>
    `Le total indiqué au début est de ${stated}, mais le fichier contient ${count(found, { one: '# entrée', other: '# entrées' })}.`,
  splitAtSpaces: () =>
    'Les espaces ont servi à séparer les mots. Pour garder une expression entière, mets-la seule sur sa ligne, entre guillemets.',
  everyCellIsAWord: () =>
    'Chaque cellule a été lue comme un mot. Si le fichier a des colonnes, choisis celle des mots.',
  splitIntoClues: () =>
    'Chaque ligne a été lue comme un mot suivi de son indice. Si ce n’est pas le cas, écris un mot par ligne, avec les expressions entre guillemets.',
  skippedHeadings: (found) =>
    `J’ai ignoré ${count(found.count, { one: '# titre, en-tête, total ou commentaire', other: '# titres, en-têtes, totaux ou commentaires' })} (${where(found)}).`,
  skippedBadWords: (found) =>
    `J’ai ignoré ${count(found.count, { one: '# entrée injouable : trop courte, trop longue', other: '# entrées injouables : trop courtes, trop longues' })} ou avec des symboles (${where(found)}).`,
  skippedRepeats: (found) =>
    `J’ai ignoré ${count(found.count, { one: '# mot en double', other: '# mots en double' })} (${where(found)}).`,
  ignoredExtras: (found) =>
    `J’ai laissé de côté les notes ou colonnes en trop près de ${count(found.count, { one: '# mot', other: '# mots' })} (${where(found)}).`,
  loneWords: (found) =>
    `Lu comme un mot, bien que seul sur sa ligne (${where(found)}). Si c’est un titre, supprime-le.`,
  shortenedClues: (found) =>
    `J’ai raccourci ${count(found.count, { one: '# indice trop long', other: '# indices trop longs' })} (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `${count(found.count, { one: '# mot est tout en majuscules, il n’a', other: '# mots sont tout en majuscules, ils n’ont' })} donc aucune lettre révélée (${where(found)}).`,
};
