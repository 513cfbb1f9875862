import { keys } from '../../store/keys.ts';
import { GAMES } from '../games.ts';
import { listPacks } from '../hangman/packs.ts';
import { readMarker } from '../marker.ts';
import { listMazes } from '../maze/library.ts';
import { nameId } from '../names.ts';
import type { Caller } from '../play.ts';

/** All that names the caller here. It leaves out other players, and every answer. */
export async function exportData(caller: Caller): Promise<Record<string, unknown>> {
  const { play, scope, player } = caller;
  const { store } = play;
  const isOwn = ({ author }: { author: { id: string } | null }): boolean => author?.id === player.id;

  const games: unknown[] = [];
  for (const game of Object.values(GAMES)) {
    for await (const [slot, session] of store.scan(game.keys.session(scope))) {
      const { startedAt, movedAt, outcome = 'under way', starter, movers } = session;
      const startedAs = starter?.id === player.id ? starter.name : undefined;
      if (startedAs === undefined && !movers[player.id]) continue;
      games.push({ game: game.name, slot, startedAt, movedAt, outcome, startedAs, moves: movers[player.id] });
    }
  }

  const contests: unknown[] = [];
  for await (const [id, { game, kind, day, host, entries }] of store.scan(keys.contest(scope))) {
    const hostedAs = host?.id === player.id ? host.name : undefined;
    if (hostedAs || entries[player.id])
      contests.push({ id, game, kind, day, hostedAs, entry: entries[player.id] });
  }

  const mazes = await listMazes(caller);
  const bestResults: unknown[] = [];
  for await (const [id, bests] of store.scan(keys.bests(scope))) {
    const own = bests.find((best) => best.player.id === player.id);
    if (own) bestResults.push({ maze: mazes.find(({ name }) => nameId(name) === id)?.name, ...own });
  }

  let damagedRecords = 0;
  for await (const [, { path, text }] of store.scan(keys.setAside(scope))) {
    if ((path + text).includes(player.id)) damagedRecords++;
  }

  return {
    user: player.id,
    scores: (await store.read(keys.player(scope, player.id))) ?? null,
    games,
    contests,
    bestResults,
    savedMazes: mazes.filter(isOwn),
    packs: (await listPacks(store, scope)).filter(isOwn),
    deletionMarker: (await readMarker(store, caller, player.id)) ?? null,
    damagedRecords,
  };
}
