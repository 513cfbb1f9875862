import type { Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type * as en from '../en/hangman-files.ts';
import { plural, type Wording, word } from '../wording.ts';

const count = plural('es');

function where({ count: total, lines }: Occurrences): string {
  const more = total > lines.length && lines.length > 1 ? ', …' : '';
  return `${count(lines.length, { one: 'línea', other: 'líneas' })} ${lines.join(', ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `Una respuesta debe tener al menos ${min} caracteres.`,
  answerTooLong: ({ max }) => `Una respuesta puede tener como máximo ${max} caracteres.`,
  answerHasNoLetter: () => 'Una respuesta debe tener al menos una letra.',
  answerHasSymbol: ({ character }) =>
    `Una respuesta no puede llevar ${character} ahí. Usa letras, números, espacios y puntuación sencilla.`,
};

export const hangmanFiles: typeof en.hangmanFiles = {
  ...answers,
  fileTooLarge: ({ maxMiB }) =>
    `El archivo es demasiado grande: el límite es de ${maxMiB} MiB. Divídelo en archivos más pequeños.`,
  fileHasNoWords: () =>
    'El archivo está vacío o no tiene palabras. Escribe una palabra por línea, o palabra;bonus para una campaña.',
  fileBadJson: () =>
    'El archivo parece JSON, pero está mal formado o incompleto. Corrígelo o escribe una palabra por línea.',
  fileBadYaml: ({ line }) =>
    `Línea ${line}: el YAML está mal formado. Revisa la sangría y pon entre comillas el texto que lleve dos puntos.`,
  fileBadWorkbook: () =>
    'Este archivo de Excel está dañado. Ábrelo y guárdalo otra vez, o guárdalo como CSV.',
  fileWorkbookTooLarge: () =>
    'Este archivo de Excel tiene demasiados datos. Guarda la hoja de las palabras como CSV.',
  fileUnclearColumns: ({ line }) => `Línea ${line}: no está claro qué columna tiene las palabras.`,
  fileNoSuchColumn: ({ column, columns }) =>
    `No existe la columna ${column}. El archivo tiene ${count(columns, { one: '# columna', other: '# columnas' })}.`,
  fileSameColumn: () => 'Las palabras y las pistas necesitan columnas distintas.',
  fileBadAnswer: ({ line, cause }) =>
    `Línea ${line}: esta entrada no sirve para jugar. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `Línea ${line}: falta el bonus o no es un número entero de 0 a ${max}. Los números junto a las palabras forman una campaña, y cada ronda necesita uno: palabra;bonus.`,
  campaignTooLong: ({ line, max }) =>
    `Línea ${line}: una campaña puede tener como máximo ${max.toLocaleString('es')} rondas. Divídela o quita los números para convertirla en una lista de palabras.`,
  encodingGuessed: ({ encoding }) =>
    `El archivo no está en UTF-8, así que se leyó como ${encoding}. Si hay letras que se ven mal, guárdalo en UTF-8.`,
  countDiffers: ({ stated, found }) =>
    `El total indicado al principio es ${stated}, pero el archivo tiene ${count(found, { one: '# entrada', other: '# entradas' })}.`,
  splitAtSpaces: () =>
    'Los espacios se tomaron como separadores de palabras. Para mantener una frase entera, ponla en su propia línea, entre comillas.',
  everyCellIsAWord: () =>
    'Cada celda se leyó como una palabra. Si el archivo tiene columnas, elige la de las palabras.',
  splitIntoClues: () =>
    'Cada línea se leyó como una palabra seguida de su pista. Si no es así, escribe una palabra por línea, con las frases entre comillas.',
  skippedHeadings: (found) =>
    `${count(found.count, { one: 'Se omitió # título, encabezado, total o comentario', other: 'Se omitieron # títulos, encabezados, totales o comentarios' })} (${where(found)}).`,
  skippedBadWords: (found) =>
    `${count(found.count, { one: 'Se omitió # entrada que no sirve para jugar: muy corta, muy larga', other: 'Se omitieron # entradas que no sirven para jugar: muy cortas, muy largas' })} o con símbolos (${where(found)}).`,
  skippedRepeats: (found) =>
    `${count(found.count, { one: 'Se omitió # palabra repetida', other: 'Se omitieron # palabras repetidas' })} (${where(found)}).`,
  ignoredExtras: (found) =>
    `Se ignoraron las notas o columnas de más junto a ${count(found.count, { one: '# palabra', other: '# palabras' })} (${where(found)}).`,
  loneWords: (found) =>
    `Se leyó como palabra, aunque no hay nada más en su fila (${where(found)}). Si es un título, bórralo.`,
  shortenedClues: (found) =>
    `${count(found.count, { one: 'Se acortó # pista larga', other: 'Se acortaron # pistas largas' })} (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `${count(found.count, { one: '# palabra está escrita en mayúsculas, así que no tiene', other: '# palabras están escritas en mayúsculas, así que no tienen' })} letras de ayuda (${where(found)}).`,
};
