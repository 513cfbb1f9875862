/**
 * Every button, menu and form, by the first part of its custom id. Posted buttons outlive the
 * process, so an action keeps its name and the order of its arguments for good.
 */
export type ActionName =
  // place, game id, round, and for a letter the letter
  | 'letter'
  | 'letters'
  | 'letter-form'
  | 'typed-letter'
  | 'solve-form'
  | 'solve'
  | 'hint'
  // place, game id, direction
  | 'step'
  | 'run'
  // game, place, game id
  | 'stop'
  | 'again'
  | 'refresh'
  | 'share'
  // game, place
  | 'show'
  // game
  | 'daily'
  // game, contest id
  | 'join'
  | 'race-refresh'
  | 'race-close'
  // difficulty, language, lives
  | 'challenge-form'
  | 'challenge'
  // the maze's fingerprint, on a drawing
  | 'maze-play'
  | 'maze-edit'
  | 'maze-save-form'
  | 'maze-save'
  // rows and columns, if they were asked for
  | 'maze-create-form'
  | 'maze-retry-form'
  | 'maze-create'
  // page; the leaderboard's comes after game and period
  | 'maze-list'
  | 'leaderboard'
  // user id, or none for everyone
  | 'reset-scores'
  // the record's path within the server
  | 'set-aside'
  | 'hangman-new'
  | 'maze-new'
  | 'maze-menu'
  | 'maze-draw'
  | 'maze-load-form'
  | 'maze-load'
  | 'maze-close'
  | 'privacy-delete'
  | 'cancel';

const SEPARATOR = '/';

export function customId(action: ActionName, ...args: (string | number | undefined)[]): string {
  return [action, ...args].join(SEPARATOR);
}

export function parseCustomId(id: string): { action: string; args: string[] } {
  const [action = '', ...args] = id.split(SEPARATOR);
  return { action, args };
}
