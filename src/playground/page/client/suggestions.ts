import { byId, el, fill } from './dom.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  pick(): void;
}

const popup = byId('popup', HTMLElement);
const heading = byId('popup-heading', HTMLElement);
const listbox = byId('suggestions', HTMLElement);

let owner: HTMLInputElement | undefined;
let offered: Suggestion[] = [];
let active = -1;

// A click in the list must leave the focus in the input that it belongs to.
popup.addEventListener('mousedown', (event) => event.preventDefault());

/** Opens the list above the command box. Enter picks the first only if `preselect` says so. */
export function suggest(
  input: HTMLInputElement,
  title: string,
  items: Suggestion[],
  preselect: boolean,
): void {
  closeSuggestions();
  owner = input;
  offered = items;
  heading.textContent = title;
  fill(listbox, ...items.map(drawSuggestion));
  popup.hidden = false;
  input.setAttribute('aria-expanded', 'true');
  listbox.scrollTop = 0;
  if (preselect && items.length > 0) activate(0);
}

export function closeSuggestions(): void {
  owner?.setAttribute('aria-expanded', 'false');
  owner?.removeAttribute('aria-activedescendant');
  popup.hidden = true;
  offered = [];
  active = -1;
}

/** Returns whether the key was meant for the list. */
export function steerSuggestions({ key, shiftKey }: KeyboardEvent): boolean {
  const chosen = offered[active];
  if (offered.length === 0) return false;
  if (key === 'ArrowDown') activate((active + 1) % offered.length);
  else if (key === 'ArrowUp') activate((active < 1 ? offered.length : active) - 1);
  else if (chosen && (key === 'Enter' || (key === 'Tab' && !shiftKey))) pick(chosen);
  else return false;
  return true;
}

function pick(suggestion: Suggestion): void {
  closeSuggestions();
  suggestion.pick();
}

function activate(index: number): void {
  listbox.children[active]?.setAttribute('aria-selected', 'false');
  active = index;
  listbox.children[active]?.setAttribute('aria-selected', 'true');
  listbox.children[active]?.scrollIntoView({ block: 'nearest' });
  owner?.setAttribute('aria-activedescendant', `suggestion-${index}`);
}

function drawSuggestion(suggestion: Suggestion, index: number): HTMLElement {
  const item = el(
    'div',
    { id: `suggestion-${index}`, role: 'option' },
    el('bdi', {}, suggestion.label),
    suggestion.detail && el('small', {}, suggestion.detail),
  );
  item.addEventListener('click', () => pick(suggestion));
  return item;
}
