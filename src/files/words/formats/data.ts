// JSON and YAML hold the same shapes, so one walk turns either into rows.
import { roleOf } from '../names.ts';
import { type Row, rowOf, type Sheet, sampleOf } from '../sheet.ts';

type Fields = Record<string, unknown>;
type Item = { record: Fields } | { cells: string[]; remark?: boolean };

const DEEPEST = 8;
const MOST_FIELDS = 30;
/** The keys by which a file or a group tells of itself. */
const ABOUT = /title|description|name|author|version|language/i;
const SETTINGS = /^_?(?:meta|metadata|info|settings|config|languages?)$/i;
const WORD_LIST = /^(?:words|rounds|cards|terms|vocabulary|entries|items|list)$/i;

export function dataSheet(data: unknown): Sheet {
  const records = sampleOf(itemsOf(data, 0)).flatMap((item) => ('record' in item ? [item.record] : []));
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MOST_FIELDS);
  const word = wordKey(keys);

  function* rows(): Generator<Row> {
    for (const item of itemsOf(data, 0)) {
      if ('cells' in item && (keys.length === 0 || item.remark)) yield { line: 0, ...item };
      else {
        const record = 'record' in item ? item.record : { [word ?? keys[0] ?? '']: item.cells[0] };
        const cells = (keys.length > 0 ? keys : Object.keys(record)).map((key) => textOf(record[key]));
        yield rowOf(0, cells);
      }
    }
  }
  const names = keys.map((key) => (key === word && roleOf(key) !== 'word' ? 'word' : key));
  return keys.length > 0 ? { rows, names } : { rows, header: false };
}

function wordKey(keys: readonly string[]): string | undefined {
  return keys.find((key) => roleOf(key) === 'word') ?? keys.find((key) => /^(?:name|text)$/i.test(key));
}

const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null;
const isFields = (value: unknown): value is Fields => !isScalar(value) && !Array.isArray(value);
const isWordList = (object: Fields, key: string): boolean =>
  WORD_LIST.test(key) && Array.isArray(object[key]);

/** Of several hints or translations, the first. */
function textOf(value: unknown, depth = 0): string {
  if (isScalar(value)) return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return depth < DEEPEST ? textOf(Object.values(value as Fields)[0], depth + 1) : '';
}

/** Lists, and objects that only group them, are looked into; everything else is an item. */
function* itemsOf(value: unknown, depth: number): Generator<Item> {
  if (isScalar(value) || depth > DEEPEST) yield { cells: [typeof value === 'string' ? value : ''] };
  else if (Array.isArray(value)) yield* itemsOfList(value, depth);
  else if (depth > 0 && isRecord(value as Fields)) yield { record: value as Fields };
  else yield* itemsOfObject(value as Fields, depth);
}

function* itemsOfList(list: unknown[], depth: number): Generator<Item> {
  const arePairs = list.every((item) => Array.isArray(item) && item.length === 2 && item.every(isScalar));
  // Objects with the same fields are records, whatever the fields are called.
  const [first, second] = list.slice(0, 2).map((item) => (isFields(item) ? Object.keys(item)[0] : undefined));
  const areAlike = first !== undefined && first === second;
  for (const item of list) {
    if (arePairs) yield { cells: (item as unknown[]).map((cell) => textOf(cell)) };
    else if (areAlike && isFields(item) && isCard(item)) yield { record: item };
    else yield* itemsOf(item, depth + 1);
  }
}

function* itemsOfObject(object: Fields, depth: number): Generator<Item> {
  const keys = Object.keys(object);
  const sizes = Object.values(object).flatMap((value) =>
    isScalar(value) ? [] : Object.keys(value ?? 0).length,
  );
  // Where plain pairs outnumber them and what they hold, the few nested values are meanings, and not groups.
  const pairs = keys.filter((key) => isScalar(object[key]) && !ABOUT.test(key)).length;
  const groups = sizes.some((size) => Math.max(size, sizes.length * 2) >= pairs);
  const hasWordList = keys.length <= MOST_FIELDS && keys.some((key) => isWordList(object, key));
  for (const key of keys) {
    const value = object[key];
    const isBeside = hasWordList ? !isWordList(object, key) : groups && isScalar(value);
    if (isBeside) yield { cells: [key], remark: true };
    else if (groups && isFields(value) && describesItsKey(value)) yield { record: { word: key, ...value } };
    else if (groups && isFields(value) && SETTINGS.test(key)) yield { cells: [key], remark: true };
    else if (groups || /^\d+$/.test(key)) yield* itemsOf(value, depth + 1);
    else yield { cells: typeof value === 'number' ? [key] : [key, textOf(value)] };
  }
}

/** Such as `{ "word": "otter", "hint": "…" }`. */
function isRecord(object: Fields): boolean {
  const keys = Object.keys(object);
  if (keys.length > MOST_FIELDS || keys.some((key) => isWordList(object, key))) return false;
  return typeof object[wordKey(keys) ?? ''] === 'string';
}

/** Plain fields alone, or a word and its meaning whatever else it holds: `{ "greek": "…", "english": "…", "examples": […] }`. */
function isCard(object: Fields): boolean {
  const keys = Object.keys(object).filter((key) => !ABOUT.test(key) && roleOf(key) !== 'other');
  const sides = keys.filter((key) => roleOf(key) === 'clue' || typeof object[key] === 'string');
  return (
    Object.values(object).every(isScalar) ||
    (sides.length > 1 && !keys.some((key) => isWordList(object, key)))
  );
}

/** Such as the value in `"otter": { "hint": "…" }`. */
function describesItsKey(object: Fields): boolean {
  const keys = Object.keys(object);
  return keys.length <= MOST_FIELDS && !isRecord(object) && keys.some((key) => roleOf(key) === 'clue');
}
