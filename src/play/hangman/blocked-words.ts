import type { Caller } from '../play.ts';
import { refuse } from '../refusal.ts';
import { changeSettings } from '../settings.ts';

const MAX_BLOCKED_WORDS = 500;

/** Words without case, accents or punctuation, a space apart. */
function fold(text: string): string {
  const bare = text
    .toUpperCase()
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\u0640]/gu, '');
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}

/** Whole words only, anywhere in a phrase: blocking `ass` leaves `class` alone. */
export function blocker(blocked: readonly string[]): (text: string) => boolean {
  if (blocked.length === 0) return () => false;
  const words = new Set(blocked.map(fold));
  const phrases = [...words].filter((word) => word.includes(' '));
  return (text) => {
    const folded = fold(text);
    return (
      folded.split(' ').some((word) => words.has(word)) ||
      phrases.some((phrase) => ` ${folded} `.includes(` ${phrase} `))
    );
  };
}

export async function blockWord(caller: Caller, word: string): Promise<void> {
  if (fold(word) === '') refuse({ code: 'notAnAnswer' });
  await changeSettings(caller, ({ blocked = [] }) => {
    const others = blocked.filter((other) => fold(other) !== fold(word));
    if (others.length >= MAX_BLOCKED_WORDS) refuse({ code: 'blockListFull', max: MAX_BLOCKED_WORDS });
    return { blocked: [...others, word.replace(/\s+/g, ' ').trim()] };
  });
}

export async function unblockWord(caller: Caller, word: string): Promise<void> {
  await changeSettings(caller, ({ blocked = [] }) => {
    const others = blocked.filter((other) => fold(other) !== fold(word));
    return others.length < blocked.length ? { blocked: others } : refuse({ code: 'notBlocked' });
  });
}
