import type { Act, Outcome, Seat, ServerEvents, Surroundings } from '../protocol.ts';

type Listeners = { [Name in keyof ServerEvents]: (data: ServerEvents[Name]) => void } & { lost(): void };

let feed: EventSource | undefined;
let current: Surroundings | undefined;

/** The seat, and who and what is around it. Nothing is drawn before they are known. */
export function here(): Surroundings {
  if (!current) throw new Error('The playground has not answered yet.');
  return current;
}

/** Follows the seat that the address names, in place of the one before. */
export function follow(listeners: Listeners): void {
  feed?.close();
  feed = new EventSource(`/api/feed?${location.hash.slice(1)}`);
  feed.addEventListener('surroundings', (event) => {
    current = JSON.parse(event.data) as Surroundings;
    listeners.surroundings(current);
  });
  feed.addEventListener('messages', (event) => listeners.messages(JSON.parse(event.data)));
  feed.addEventListener('error', () => listeners.lost());
}

/** The seat lives in the address, so a reload keeps it and a second tab can be a second player. */
export function addressOf(change: Partial<Seat>): string {
  return `#${new URLSearchParams({ ...here().seat, ...change }).toString()}`;
}

export async function perform(act: Act, seat: Seat = here().seat): Promise<Outcome> {
  try {
    const response = await fetch('/api/act', { method: 'POST', body: JSON.stringify({ seat, act }) });
    return (await response.json()) as Outcome;
  } catch {
    return { error: 'The playground is not running.' };
  }
}
