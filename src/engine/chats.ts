// A chat is a place that only a user install reaches. It has no moderators, and the bot cannot post there by itself.

import type { Language } from '../games/language.ts';
import { DAY } from '../games/time.ts';
import { dueAt, schedule } from '../store/agenda.ts';
import { directScope, isChatScope, serverLock } from '../store/kind.ts';
import type { Caller, Play } from './contract.ts';
import { forgetScope } from './privacy/forget.ts';
import { refuse } from './refusal.ts';
import { settingsKind } from './settings/records.ts';

export const FORGET_CHAT = 'forget-chat';
const KEPT_WHILE_IDLE = 90 * DAY;

/** Where a player's lasting progress is kept. Chats and DMs all belong to shard 0, so one process writes both. */
export function homeScope(scope: string, user: string): string {
  return isChatScope(scope) ? directScope(user) : scope;
}

/** For whatever others must be able to see. */
export function requirePublic({ isPrivateOnly }: Caller): void {
  if (isPrivateOnly) refuse({ code: 'privateOnly' });
}

/** Nobody tells the bot when a chat is left, so each use puts off its deletion. */
export function noteChatUse({ play, scope }: Caller, language: Language | undefined): Promise<void> {
  const job = { task: FORGET_CHAT, scope };
  const due = play.now() + KEPT_WHILE_IDLE;
  return play.store.transact(serverLock(scope), async (tx) => {
    if (((await dueAt(tx, job)) ?? 0) < due - DAY) await schedule(tx, job, due);
    if (language && language !== (await tx.read(settingsKind(scope)))?.language)
      tx.write(settingsKind(scope), { language });
  });
}

export function forgetIfIdle(play: Play, scope: string): Promise<void> {
  return forgetScope(
    play,
    scope,
    async () => ((await dueAt(play.store, { task: FORGET_CHAT, scope })) ?? Infinity) <= play.now(),
  );
}
