import type { Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type * as en from '../en/hangman-files.ts';
import { plural, type Wording, word } from '../wording.ts';
import { counted } from './writing.ts';

const count = plural('ar');

function where({ count: total, lines }: Occurrences): string {
  const more = total > lines.length && lines.length > 1 ? '، …' : '';
  return `${count(lines.length, { one: 'السطر', two: 'السطران', other: 'الأسطر' })} ${lines.join('، ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `أقل طول للإجابة ${counted.characters(min)}.`,
  answerTooLong: ({ max }) => `أقصى طول للإجابة ${counted.characters(max)}.`,
  answerHasNoLetter: () => 'يجب أن تضم الإجابة حرفًا واحدًا على الأقل.',
  answerHasSymbol: ({ character }) =>
    `لا يصلح الرمز ${character} في هذا الموضع من الإجابة. المسموح: الحروف والأرقام والمسافات وعلامات الترقيم البسيطة.`,
};

export const hangmanFiles: typeof en.hangmanFiles = {
  ...answers,
  fileTooLarge: ({ maxMiB }) => `الملف كبير جدًا: الحد ${maxMiB} ميبيبايت. يمكنك تقسيمه إلى ملفات أصغر.`,
  fileHasNoWords: () =>
    'الملف فارغ أو لا كلمات فيه. المطلوب كلمة في كل سطر، أو كلمة ومكافأتها بصيغة word;bonus للحملة.',
  fileBadJson: () => 'يبدو الملف بصيغة JSON، لكنه تالف أو ناقص. يمكنك إصلاحه، أو كتابة كلمة في كل سطر.',
  fileBadYaml: ({ line }) =>
    `السطر ${line}: صيغة YAML تالفة هنا. يمكنك مراجعة المسافة البادئة، ووضع النص الذي فيه نقطتان بين علامتي تنصيص.`,
  fileBadWorkbook: () => 'ملف Excel هذا تالف. يمكنك فتحه وحفظه من جديد، أو حفظه بصيغة CSV.',
  fileWorkbookTooLarge: () => 'في ملف Excel هذا بيانات كثيرة جدًا. يمكنك حفظ ورقة الكلمات وحدها بصيغة CSV.',
  fileUnclearColumns: ({ line }) => `السطر ${line}: ليس واضحًا في أي عمود توجد الكلمات.`,
  fileNoSuchColumn: ({ column, columns }) => `لا يوجد عمود رقمه ${column}. عدد أعمدة الملف ${columns}.`,
  fileSameColumn: () => 'يجب أن تكون الكلمات في عمود والأدلة في عمود آخر.',
  fileBadAnswer: ({ line, cause }) => `السطر ${line}: هذا لا يصلح للعب. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `السطر ${line}: المكافأة مفقودة أو ليست عددًا صحيحًا من 0 إلى ${max}. الأرقام بجانب الكلمات تجعل الملف حملة، ولكل جولة رقمها بصيغة word;bonus.`,
  campaignTooLong: ({ line, max }) =>
    `السطر ${line}: أقصى طول للحملة ${counted.rounds(max)}. يمكنك تقسيمها، أو حذف الأرقام لتصبح قائمة كلمات.`,
  encodingGuessed: ({ encoding }) =>
    `الملف ليس بترميز UTF-8، فقُرئ بترميز ${encoding}. إن بدت الحروف خاطئة فيُرجى حفظه بترميز UTF-8.`,
  countDiffers: ({ stated, found }) => `العدد المذكور في أول الملف ${stated}، لكن الموجود فيه ${found}.`,
  splitAtSpaces: () =>
    'عُدّت المسافات فواصل بين الكلمات. لإبقاء عبارة كاملة يمكنك وضعها في سطر وحدها بين علامتي تنصيص.',
  everyCellIsAWord: () => 'قُرئت كل خلية على أنها كلمة. إن كان في الملف أعمدة فيمكنك اختيار عمود الكلمات.',
  splitIntoClues: () =>
    'قُرئ كل سطر على أنه كلمة يليها دليلها. إن لم يكن ذلك صحيحًا فيُرجى كتابة كلمة في كل سطر، ووضع العبارات بين علامتي تنصيص.',
  skippedHeadings: (found) =>
    `المتروك من العناوين ورؤوس الأعمدة والمجاميع والتعليقات: ${counted.lines(found.count)} (${where(found)}).`,
  skippedBadWords: (found) =>
    `المتروك لقصره أو طوله أو لوجود رموز فيه: ${counted.words(found.count)} (${where(found)}).`,
  skippedRepeats: (found) => `المتروك بسبب التكرار: ${counted.words(found.count)} (${where(found)}).`,
  ignoredExtras: (found) =>
    `أُهملت ملاحظات أو أعمدة زائدة بجانب بعض الكلمات، وعددها ${found.count} (${where(found)}).`,
  loneWords: (found) => `قُرئ كلمةً مع أنه وحده في صفه (${where(found)}). إن كان عنوانًا فيمكنك حذفه.`,
  shortenedClues: (found) => `عدد الأدلة الطويلة التي اختُصرت: ${found.count} (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `ما كُتب كله بحروف كبيرة فبقي بلا تلميحات: ${counted.words(found.count)} (${where(found)}).`,
};
