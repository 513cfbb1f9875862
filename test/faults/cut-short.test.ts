import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/games/time.ts';
import type { Action } from '../../src/playground/discord/types.ts';
import { parsePath } from '../../src/store/kind.ts';
import { file, labelsOf, pressAll, solve } from '../support/playing.ts';
import { addPack, beginStudy, wordOn } from '../support/studying.ts';
import { startWorld, type World } from '../support/world.ts';
import { startWord } from './scene.ts';

interface Job {
  /** Resolves to what sets the job off. */
  prepare: (world: World) => Promise<() => Promise<unknown>>;
  /** How long after a restart it may take. */
  within: number;
}

/** Records that say nothing of how far a job got. */
const BOOKKEEPING = /^(due|job|focus|question|membership|marker)$/;
const LONG_LIST = Array.from(
  { length: 600 },
  (_, at) => `word${[...String(at)].map((digit) => 'abcdefghij'[Number(digit)]).join('')}`,
);

/** Says yes, if it is asked. */
async function insist(world: World, action: Action) {
  const answer = await world.done(action);
  if (labelsOf(answer).includes('Cancel'))
    await world.done(action.person.press(answer, labelsOf(answer)[0] ?? ''));
}

async function studyAndPlay(world: World) {
  const { ada, ben, channel } = world;
  await addPack(world, 'crab whale squid');
  for (const pupil of [ada, ben]) {
    const board = await beginStudy(world, pupil);
    await solve(world, pupil, board, wordOn(board));
  }
  await pressAll(world, ada, await startWord(ada, channel, 'ox'), 'OX');
}

const JOBS: Record<string, Job> = {
  'a player’s deletion': {
    within: 0,
    prepare: (world) =>
      studyAndPlay(world).then(() => () => insist(world, world.ada.run(world.channel, '/privacy delete'))),
  },
  'a pack’s removal': {
    within: 32 * DAY,
    prepare: (world) =>
      studyAndPlay(world).then(
        () => () => insist(world, world.admin.run(world.channel, '/pack remove', { name: 'Sea' })),
      ),
  },
  'a pack’s saving': {
    within: DAY,
    prepare: async (world) => () =>
      world.done(
        world.admin.run(world.channel, '/pack add', { name: 'Long', file: file(LONG_LIST.join('\n')) }),
      ),
  },
  'a race’s closing': {
    within: HOUR,
    async prepare(world) {
      const card = await world.done(world.ada.run(world.channel, '/hangman race', { minutes: 5 }));
      for (const player of [world.ada, world.ben])
        await world.done(player.press(card, card.buttons[0]?.label ?? ''));
      return () => world.pass(HOUR);
    },
  },
  'a change of time zone': {
    // The morning post is then an hour away, and no longer two.
    within: HOUR,
    async prepare(world) {
      const { admin, channel } = world;
      await world.done(admin.run(channel, '/announce on', { channel, hour: 14 }));
      return () => world.done(admin.run(channel, '/settings set', { timezone: 'Europe/Berlin' }));
    },
  },
  'a server’s deletion': {
    within: HOUR,
    async prepare(world) {
      await studyAndPlay(world);
      await world.restart(async () => world.server.removeBot());
      await world.pass(29 * DAY);
      return () => world.pass(DAY);
    },
  },
};

/** Each record's kind, and whether it names Ada or has ended or posted, after a job that got no further than `writes`. */
async function leftAfter({ prepare, within }: Job, writes: number) {
  let allowed = Infinity;
  const world = await startWorld({
    expectsFailures: true,
    tamper({ adapter }) {
      const setMany = adapter.setMany.bind(adapter);
      adapter.setMany = (rows) => (allowed-- > 0 ? setMany(rows) : Promise.reject(new Error('cut short')));
    },
  });
  const setOff = await prepare(world);
  await world.pass(0);
  allowed = writes;
  await setOff();
  const wasCut = allowed < 0;
  await world.restart(async () => {
    allowed = Infinity;
  });
  await world.pass(within);
  const records: string[] = [];
  for await (const [path, text] of world.running.store.texts('')) {
    const kind = parsePath(path)?.kind;
    if (!kind || BOOKKEEPING.test(kind)) continue;
    records.push(`${kind} ${(path + text).includes(world.ada.id)} ${/"(outcome|postedOn)"/.test(text)}`);
  }
  return { wasCut, records: records.sort() };
}

test.for(Object.entries(JOBS))(
  '%s, cut short at any write, is after a restart done or never begun',
  async ([, job]) => {
    const outcomes = [await leftAfter(job, 0)];
    while (outcomes.at(-1)?.wasCut) outcomes.push(await leftAfter(job, outcomes.length));
    const ends = [outcomes[0]?.records, outcomes.at(-1)?.records];
    expect(outcomes.length).toBeGreaterThan(1);
    for (const { records } of outcomes)
      expect(records).toEqual(String(records) === String(ends[0]) ? ends[0] : ends[1]);
  },
);
