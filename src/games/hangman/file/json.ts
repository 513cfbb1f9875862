import { type Role, roleOf } from './names.ts';
import type { Report } from './report.ts';
import type { Entry, Refusal, Source } from './types.ts';

/** An object, or a list of objects or lists. Any other broken list is still readable as words between commas. */
const SURELY_JSON = /^\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[[{])/;
/** More than any list of words within the size limit has. Parsing millions takes seconds, without a pause. */
const MOST_BRACKETS = 700_000;
const DEEPEST = 8;
const SAMPLE_ENTRIES = 50;

/** Reads JSON, or one JSON value a line. Undefined if the text is neither. */
export function readJson(text: string, report: Report): Source | Refusal | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const value = parse(text) ?? parse(`[${text.replace(/\} *\n\s*\{/g, '},{')}]`);
  if (value === undefined) return SURELY_JSON.test(text) ? { problem: { code: 'fileBadJson' } } : undefined;

  let seen = 0;
  for (const entry of entriesOf(value, 0)) {
    if (entry?.bonus !== undefined) return { kind: 'campaign', entries: entriesOf(value, 0, report) };
    if (++seen === SAMPLE_ENTRIES) break;
  }
  return { kind: 'words', entries: entriesOf(value, 0, report) };
}

function parse(text: string): unknown {
  if (text.split(/[[{]/, MOST_BRACKETS).length === MOST_BRACKETS) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isScalar(value: unknown): value is string | number | boolean | null {
  return typeof value !== 'object' || value === null;
}

/** Lists, and objects that only group them, are looked into; everything else is an entry. */
function* entriesOf(value: unknown, depth: number, report?: Report): Generator<Entry | null> {
  if (typeof value === 'string') yield { word: value, line: 0 };
  else if (isScalar(value) || depth > DEEPEST) yield { word: '', line: 0 };
  else if (Array.isArray(value)) yield* entriesOfList(value, depth, report);
  else yield* entriesOfObject(value as Record<string, unknown>, depth, report);
}

function* entriesOfList(list: unknown[], depth: number, report?: Report): Generator<Entry | null> {
  const [word, second] = list;
  const isPair = depth > 0 && list.length === 2 && typeof word === 'string';
  if (isPair && typeof second === 'number') yield { word, bonus: String(second), line: 0 };
  else if (isPair && typeof second === 'string' && /\S+ \S+ \S/.test(second.slice(0, 200)))
    yield { word, clue: second, line: 0 };
  else {
    yield null;
    for (const item of list) yield* entriesOf(item, depth + 1, report);
  }
}

function* entriesOfObject(
  object: Record<string, unknown>,
  depth: number,
  report?: Report,
): Generator<Entry | null> {
  const keys = Object.keys(object);
  const record = depth > 0 ? recordOf(object, keys) : undefined;
  yield record ?? null;
  if (record) return;

  const groups = keys.some((key) => !isScalar(object[key]));
  const hasWordList = keys
    .slice(0, SAMPLE_ENTRIES)
    .some((key) => /^(words|rounds)$/i.test(key) && Array.isArray(object[key]));
  for (const key of keys) {
    const value = object[key];
    const isBeside = hasWordList
      ? !/^(words|rounds)$/i.test(key)
      : isScalar(value) && (groups || (depth > 1 && roleOf(key)));
    if (isBeside) {
      report?.tally('skippedHeadings', { word: key, line: 0 });
      yield null;
    } else if (groups || /^\d+$/.test(key)) yield* entriesOf(value, depth + 1, report);
    else if (typeof value === 'string') yield { word: key, clue: value, line: 0 };
    else yield { word: key, line: 0, hasExtras: true };
  }
}

/** An object with named fields, such as `{ "word": "otter", "hint": "…" }`. */
function recordOf(object: Record<string, unknown>, keys: string[]): Entry | undefined {
  if (keys.length > 30) return undefined;
  const field = (role: Role): string | undefined => {
    const value = object[keys.find((key) => roleOf(key) === role) ?? ''];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  };
  const word = field('word') ?? object.name ?? object.text;
  if (typeof word !== 'string') return undefined;
  const bonus = field('bonus');
  const clue = bonus === undefined ? field('clue') : undefined;
  return { word, bonus, clue, line: 0, hasExtras: keys.length > ((bonus ?? clue) === undefined ? 1 : 2) };
}
