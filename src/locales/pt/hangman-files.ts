import type { Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type * as en from '../en/hangman-files.ts';
import { type Wording, word } from '../wording.ts';
import { count } from './count.ts';

function where({ count: total, lines }: Occurrences): string {
  const more = total > lines.length && lines.length > 1 ? ', …' : '';
  return `${count(lines.length, { one: 'linha', other: 'linhas' })} ${lines.join(', ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `Uma resposta precisa de pelo menos ${min} caracteres.`,
  answerTooLong: ({ max }) => `Uma resposta pode ter até ${max} caracteres.`,
  answerHasNoLetter: () => 'Uma resposta precisa de pelo menos uma letra.',
  answerHasSymbol: ({ character }) =>
    `Uma resposta não pode ter ${character} nesse lugar. Use letras, números, espaços e pontuação simples.`,
};

export const hangmanFiles: typeof en.hangmanFiles = {
  ...answers,
  fileTooLarge: ({ maxMiB }) =>
    `O arquivo é grande demais: o limite é ${maxMiB} MiB. Divida-o em arquivos menores.`,
  fileHasNoWords: () =>
    'O arquivo está vazio ou não tem palavras. Escreva uma palavra por linha, ou palavra;bônus para uma campanha.',
  fileBadJson: () =>
    'O arquivo parece JSON, mas está com defeito ou incompleto. Corrija-o ou escreva uma palavra por linha.',
  fileBadYaml: ({ line }) =>
    `Linha ${line}: o YAML está com defeito aqui. Confira o recuo e ponha entre aspas o texto que tiver dois-pontos.`,
  fileBadWorkbook: () => 'Este arquivo do Excel está danificado. Abra e salve de novo, ou salve como CSV.',
  fileWorkbookTooLarge: () =>
    'Este arquivo do Excel tem dados demais. Salve a planilha das palavras como CSV.',
  fileUnclearColumns: ({ line }) => `Linha ${line}: não está claro qual coluna tem as palavras.`,
  fileNoSuchColumn: ({ column, columns }) =>
    `Não existe a coluna ${column}. O arquivo tem ${count(columns, { one: '# coluna', other: '# colunas' })}.`,
  fileSameColumn: () => 'As palavras e as pistas precisam de colunas diferentes.',
  fileBadAnswer: ({ line, cause }) => `Linha ${line}: não dá para jogar com isto. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `Linha ${line}: falta o bônus, ou ele não é um número inteiro de 0 a ${max}. Números ao lado das palavras formam uma campanha, e cada rodada precisa de um: palavra;bônus.`,
  campaignTooLong: ({ line, max }) =>
    `Linha ${line}: uma campanha pode ter até ${max.toLocaleString('pt')} rodadas. Divida-a, ou tire os números para virar uma lista de palavras.`,
  encodingGuessed: ({ encoding }) =>
    `O arquivo não está em UTF-8, então foi lido como ${encoding}. Se houver letras estranhas, salve-o em UTF-8.`,
  countDiffers: ({ stated, found }) => `O total no começo diz ${stated}, mas o arquivo tem ${found}.`,
  splitAtSpaces: () =>
    'Usei os espaços para separar as palavras. Para manter uma frase inteira, coloque-a sozinha na linha, entre aspas.',
  everyCellIsAWord: () =>
    'Li cada célula como uma palavra. Se o arquivo tem colunas, escolha a das palavras.',
  splitIntoClues: () =>
    'Li cada linha como uma palavra seguida da pista. Se não for isso, escreva uma palavra por linha, com as frases entre aspas.',
  skippedHeadings: (found) =>
    `Ignorei ${count(found.count, { one: '# título, cabeçalho, total ou comentário', other: '# títulos, cabeçalhos, totais ou comentários' })} (${where(found)}).`,
  skippedBadWords: (found) =>
    `Ignorei ${count(found.count, { one: '# item que não serve para jogar: curto demais, longo demais', other: '# itens que não servem para jogar: curtos demais, longos demais' })} ou com símbolos (${where(found)}).`,
  skippedRepeats: (found) =>
    `Ignorei ${count(found.count, { one: '# palavra repetida', other: '# palavras repetidas' })} (${where(found)}).`,
  ignoredExtras: (found) =>
    `Deixei de fora as notas ou colunas extras ao lado de ${count(found.count, { one: '# palavra', other: '# palavras' })} (${where(found)}).`,
  loneWords: (found) =>
    `Li como palavra, embora esteja sozinha na linha (${where(found)}). Se for um título, apague-o.`,
  shortenedClues: (found) =>
    `Encurtei ${count(found.count, { one: '# pista longa', other: '# pistas longas' })} (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `${count(found.count, { one: '# palavra está toda em maiúsculas, então não tem', other: '# palavras estão todas em maiúsculas, então não têm' })} letras de ajuda (${where(found)}).`,
};
