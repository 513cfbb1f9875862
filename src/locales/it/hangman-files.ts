import type { Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type * as en from '../en/hangman-files.ts';
import { plural, type Wording, word } from '../wording.ts';

const count = plural('it');

function where({ count: total, lines }: Occurrences): string {
  const more = total > lines.length && lines.length > 1 ? ', …' : '';
  return `${count(lines.length, { one: 'riga', other: 'righe' })} ${lines.join(', ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `Una soluzione deve avere almeno ${min} caratteri.`,
  answerTooLong: ({ max }) => `Una soluzione può avere al massimo ${max} caratteri.`,
  answerHasNoLetter: () => 'Una soluzione deve avere almeno una lettera.',
  answerHasSymbol: ({ character }) =>
    `Una soluzione non può avere ${character} in quel punto. Usa lettere, cifre, spazi e punteggiatura semplice.`,
};

export const hangmanFiles: typeof en.hangmanFiles = {
  ...answers,
  fileTooLarge: ({ maxMiB }) =>
    `Il file è troppo grande: il limite è ${maxMiB} MiB. Dividilo in file più piccoli.`,
  fileHasNoWords: () =>
    'Il file è vuoto o non contiene parole. Scrivi una parola per riga, oppure parola;bonus per una campagna.',
  fileBadJson: () =>
    'Il file sembra un JSON, ma è malformato o incompleto. Correggilo, oppure scrivi una parola per riga.',
  fileBadYaml: ({ line }) =>
    `Riga ${line}: qui lo YAML è malformato. Controlla il rientro e metti tra virgolette il testo che contiene i due punti.`,
  fileBadWorkbook: () =>
    'Questo file Excel è danneggiato. Aprilo e salvalo di nuovo, oppure salvalo come CSV.',
  fileWorkbookTooLarge: () =>
    'Questo file Excel contiene troppi dati. Salva il foglio con le parole come CSV.',
  fileUnclearColumns: ({ line }) => `Riga ${line}: non è chiaro in quale colonna siano le parole.`,
  fileNoSuchColumn: ({ column, columns }) =>
    `Non c’è la colonna ${column}. Il file ha ${count(columns, { one: '# colonna', other: '# colonne' })}.`,
  fileSameColumn: () => 'Le parole e gli indizi devono stare in colonne diverse.',
  fileBadAnswer: ({ line, cause }) => `Riga ${line}: questa voce non è giocabile. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `Riga ${line}: il bonus manca o non è un numero intero da 0 a ${max}. I numeri accanto alle parole formano una campagna, e ne serve uno per ogni round: parola;bonus.`,
  campaignTooLong: ({ line, max }) =>
    `Riga ${line}: una campagna può avere al massimo ${max.toLocaleString('it')} round. Dividila, oppure togli i numeri per farne una lista di parole.`,
  encodingGuessed: ({ encoding }) =>
    `Il file non è in UTF-8, quindi è stato letto come ${encoding}. Se vedi lettere sbagliate, salvalo in UTF-8.`,
  countDiffers: ({ stated, found }) =>
    `Il totale indicato all’inizio è ${stated}, ma il file contiene ${count(found, { one: '# voce', other: '# voci' })}.`,
  splitAtSpaces: () =>
    'Gli spazi sono stati letti come separatori tra le parole. Per tenere unita una frase, mettila su una riga a sé, tra virgolette.',
  everyCellIsAWord: () =>
    'Ogni cella è stata letta come una parola. Se il file ha delle colonne, scegli quella con le parole.',
  splitIntoClues: () =>
    'Ogni riga è stata letta come una parola seguita dal suo indizio. Se non è così, scrivi una parola per riga, con le frasi tra virgolette.',
  skippedHeadings: (found) =>
    `Ho saltato ${count(found.count, { one: '# titolo, intestazione, totale o commento', other: '# titoli, intestazioni, totali o commenti' })} (${where(found)}).`,
  skippedBadWords: (found) =>
    `Ho saltato ${count(found.count, { one: '# voce non giocabile: troppo corta, troppo lunga', other: '# voci non giocabili: troppo corte, troppo lunghe' })} o con simboli (${where(found)}).`,
  skippedRepeats: (found) =>
    `Ho saltato ${count(found.count, { one: '# parola ripetuta', other: '# parole ripetute' })} (${where(found)}).`,
  ignoredExtras: (found) =>
    `Ho ignorato le note o le colonne in più accanto a ${count(found.count, { one: '# parola', other: '# parole' })} (${where(found)}).`,
  loneWords: (found) =>
    `Letta come parola, anche se è sola nella sua riga (${where(found)}). Se è un titolo, eliminalo.`,
  shortenedClues: (found) =>
    `Ho accorciato ${count(found.count, { one: '# indizio troppo lungo', other: '# indizi troppo lunghi' })} (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `${count(found.count, { one: '# parola è tutta in maiuscolo, quindi non ha', other: '# parole sono tutte in maiuscolo, quindi non hanno' })} lettere di aiuto (${where(found)}).`,
};
