import type { HangmanView } from '../../games/hangman/view.ts';

/** Each digit stands where that stage's stroke goes; the post and the face are there from the start, so the board keeps its height. */
const STAGES = ['01111111', '0      2', '0    FFFFF', '0     435', '0     6 7', '0000'];
const STROKES = ['+------+', '|      |', '|    FFFFF', '|     /|\\', '|     / \\', '===='];
const LAST_STAGE = 7;

const FACES = { calm: '(o.o)', glad: '(^.^)', hurt: '(>.<)', scared: '(O.O)', dead: '(x.x)' };
const SAVED = ['   \\(^o^)/', '      |', '     / \\', '============'].join('\n');

/** Complete at 0 lives and only then, however many there were. */
export function stageOf({ lives, mostLives }: Pick<HangmanView, 'lives' | 'mostLives'>): number {
  return lives <= 0 ? LAST_STAGE : Math.min(LAST_STAGE - 1, Math.ceil(LAST_STAGE * (1 - lives / mostLives)));
}

function faceOf({ lives, last }: HangmanView): string {
  if (lives <= 0) return FACES.dead;
  if (!last || last.kind === 'hint') return FACES.calm;
  if (last.kind !== 'miss' && last.kind !== 'wrongAnswer') return FACES.glad;
  return lives <= 2 ? FACES.scared : FACES.hurt;
}

export function figureOf(view: HangmanView): string {
  if (view.solved) return SAVED;
  const stage = stageOf(view);
  return STAGES.map((stages, row) =>
    stages.replace(/\d/g, (digit, col: number) =>
      Number(digit) <= stage ? (STROKES[row]?.[col] ?? '') : ' ',
    ),
  )
    .join('\n')
    .replace('FFFFF', faceOf(view));
}
