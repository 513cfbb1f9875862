import type { Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type * as en from '../en/hangman-files.ts';
import { type Wording, word } from '../wording.ts';

function where({ count, lines }: Occurrences): string {
  const more = count > lines.length && lines.length > 1 ? ', …' : '';
  return `${lines.map((line) => `${line}.`).join(', ')}${more} sor`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `A megfejtés legalább ${min} karakter legyen.`,
  answerTooLong: ({ max }) => `A megfejtés legfeljebb ${max} karakter lehet.`,
  answerHasNoLetter: () => 'A megfejtésben legalább egy betűnek lennie kell.',
  answerHasSymbol: ({ character }) =>
    `A megfejtésben ez a jel nem állhat ott: ${character}. Használj betűt, számjegyet, szóközt és egyszerű írásjelet.`,
};

export const hangmanFiles: typeof en.hangmanFiles = {
  ...answers,
  fileTooLarge: ({ maxMiB }) => `A fájl túl nagy: legfeljebb ${maxMiB} MiB lehet. Oszd kisebb fájlokra.`,
  fileHasNoWords: () =>
    'A fájl üres, vagy nincs benne szó. Írj soronként egy szót, kampányhoz pedig szó;bónusz sorokat.',
  fileBadJson: () => 'A fájl JSON-nak tűnik, de hibás vagy csonka. Javítsd ki, vagy írj soronként egy szót.',
  fileBadYaml: ({ line }) =>
    `${line}. sor: itt hibás a YAML. Ellenőrizd a behúzást, és tedd idézőjelbe a kettőspontot tartalmazó szöveget.`,
  fileBadWorkbook: () => 'Ez az Excel-fájl sérült. Nyisd meg és mentsd el újra, vagy mentsd CSV-ként.',
  fileWorkbookTooLarge: () =>
    'Ebben az Excel-fájlban túl sok az adat. Mentsd CSV-ként azt a munkalapot, amelyen a szavak vannak.',
  fileUnclearColumns: ({ line }) => `${line}. sor: nem világos, melyik oszlopban vannak a szavak.`,
  fileNoSuchColumn: ({ column, columns }) => `Nincs ${column}. oszlop. A fájlban ${columns} oszlop van.`,
  fileSameColumn: () => 'A szavaknak és a támpontoknak külön oszlop kell.',
  fileBadAnswer: ({ line, cause }) => `${line}. sor: ezzel nem lehet játszani. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `${line}. sor: a bónusz hiányzik, vagy nem 0 és ${max} közötti egész szám. Ha számok állnak a szavak mellett, az kampány, és minden körhöz kell egy: szó;bónusz.`,
  campaignTooLong: ({ line, max }) =>
    `${line}. sor: egy kampány legfeljebb ${max.toLocaleString('hu')} körből állhat. Oszd részekre, vagy töröld a számokat, hogy szólista legyen belőle.`,
  encodingGuessed: ({ encoding }) =>
    `A fájl nem UTF-8 kódolású, ezért így olvastam be: ${encoding}. Ha furcsák a betűk, mentsd el UTF-8 kódolással.`,
  countDiffers: ({ stated, found }) =>
    `A fájl elején megadott darabszám ${stated}, de valójában ${found} van benne.`,
  splitAtSpaces: () =>
    'A szóközöket elválasztónak vettem. Ha egyben tartanál egy kifejezést, írd külön sorba, idézőjelek közé.',
  everyCellIsAWord: () => 'Minden cellát szónak vettem. Ha a fájlban oszlopok vannak, válaszd ki a szavakét.',
  splitIntoClues: () =>
    'Minden sort úgy olvastam, hogy a szót a támpontja követi. Ha ez tévedés, írj soronként egy szót, a kifejezéseket pedig tedd idézőjelbe.',
  skippedHeadings: (found) =>
    `Kimaradt ${found.count} cím, fejléc, összesítés vagy megjegyzés (${where(found)}).`,
  skippedBadWords: (found) =>
    `Kimaradt ${found.count} tétel, amellyel nem lehet játszani: túl rövid, túl hosszú, vagy szimbólum van benne (${where(found)}).`,
  skippedRepeats: (found) => `Kimaradt ${found.count} ismétlődő szó (${where(found)}).`,
  ignoredExtras: (found) =>
    `Elhagytam a jegyzeteket vagy a további oszlopokat ${found.count} szó mellől (${where(found)}).`,
  loneWords: (found) => `Szónak vettem, pedig egyedül áll a sorában (${where(found)}). Ha ez cím, töröld.`,
  shortenedClues: (found) => `Lerövidítettem ${found.count} hosszú támpontot (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `${found.count} szó csupa nagybetűs, ezért nincs benne előre felfedett betű (${where(found)}).`,
};
