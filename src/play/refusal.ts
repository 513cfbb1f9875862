import type { HangmanRefusal } from '../games/hangman/rules.ts';
import type { GameName } from '../store/records.ts';

export type Reason =
  | { code: HangmanRefusal['code'] }
  | { code: 'noGame'; game: GameName }
  | { code: 'gameRunning' | 'earlierGame'; game: GameName; place: string }
  | { code: 'notYourGame' | 'paused' | 'tooFast'; until: number }
  | { code: 'noMaze' | 'mazeInFog' | 'mazeChanged' | 'mazeNotEditable' | 'notAuthor' | 'bundledMaze' }
  | { code: 'unknownMaze' | 'unknownPack'; name: string }
  | { code: 'badName' | 'libraryFull' | 'shelfFull' | 'blockListFull'; max: number }
  | { code: 'packsFull'; max: number; mebibytes: number }
  | { code: 'noWords' | 'blockedWord' | 'notBlocked' | 'badTimeZone' }
  | { code: 'contestGone' | 'contestClosed' | 'contestUsed' | 'notHost' | 'nothingToShare' }
  | {
      code:
        | 'serverOnly'
        | 'adminOnly'
        | 'oneSource'
        | 'oneWordSource'
        | 'unknownAction'
        | 'formTooLate'
        | 'restarting';
    }
  | { code: 'attachmentTooLarge'; mebibytes: number }
  | { code: 'fileUnreachable' | 'fileElsewhere' };

/** An expected "no". Thrown, so that it also abandons the transaction it arises in. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.code);
    this.reason = reason;
  }
}

export function refuse(reason: Reason): never {
  throw new Refusal(reason);
}
