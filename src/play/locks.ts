/** Guards all that a server's games share: scores, contests, libraries and settings. */
export function serverLock(scope: string): string {
  return scope;
}

/** A game's records, and its channel's maze, are guarded by the path of its session. */
export function lockFor(path: string): string {
  const [scope = '', kind = '', id] = path.split(':');
  const game = kind === 'channel-maze' ? 'maze' : /^(.+)-(?:game|puzzle)$/.exec(kind)?.[1];
  return game ? `${scope}:${game}-game:${id}` : serverLock(scope);
}
