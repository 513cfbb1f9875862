import type { Key } from '../store/format.ts';
import { digest, keys } from '../store/keys.ts';
import type { Marker } from '../store/records.ts';
import type { Reader } from '../store/transaction.ts';
import type { Caller } from './play.ts';

/** Keeps deleting one's data from buying a second attempt at a contest, or a fresh daily cap. */
export function markerKey(scope: string, user: string): Key<Marker> {
  return keys.marker(scope, digest(`${scope}:${user}`));
}

export async function readMarker(
  reader: Reader,
  { play, scope }: Caller,
  user: string,
): Promise<Marker | undefined> {
  const marker = await reader.read(markerKey(scope, user));
  return marker && marker.until > play.now() ? marker : undefined;
}
