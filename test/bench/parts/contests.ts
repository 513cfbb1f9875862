import assert from 'node:assert/strict';
import { contestAction } from '../../../src/bot/contests/views.ts';
import { type ContestId, isContestId } from '../../../src/engine/contests/records.ts';
import type { Message, Person, Server } from '../../../src/playground/discord/types.ts';
import { serverScope } from '../../../src/store/kind.ts';
import { movesOf } from '../../support/playing.ts';
import { CHANNELS, inTurns, type Load, times } from '../measure.ts';
import { corridor, loadMaze } from '../players.ts';
import { atMost, type Findings, figure, type Options, resultsTable } from '../report.ts';
import { seedEntrants } from '../seed.ts';
import { type Subject, startSubject } from '../subject.ts';

const [FEW, MANY] = [200, 20_000];
/** Each entrant's last step finishes. */
const STEPS = 5;
const WORK = ['Joining', 'Moving', 'Finishing', 'Standings'] as const;

type Work = (typeof WORK)[number];

interface Race {
  readonly card: Message;
  readonly id: ContestId;
}

interface Entrant {
  readonly person: Person;
  readonly board: Message;
}

async function openRace({ discord }: Subject, server: Server): Promise<Race> {
  const card = await discord
    .addPerson()
    .run(server.addChannel(), '/maze race', { name: 'corridor' })
    .answer();
  const id = card.buttons[0]?.customId?.split('/').at(-1);
  assert(isContestId(id), card.text);
  return { card, id };
}

/** Races that have `size` entrants each, in a process that has just started. */
async function fullRaces(subject: Subject, size: number, count: number): Promise<Race[]> {
  const server = subject.discord.addServer();
  const [author, channel] = [subject.discord.addPerson(), server.addChannel()];
  await loadMaze(author, channel, corridor(STEPS));
  await author.run(channel, '/maze save', { name: 'corridor' }).answer();
  const races = await Promise.all(times(count, () => openRace(subject, server)));
  await subject.memoryAtRest();
  await subject.kill();
  await subject.withStore(async (store) => {
    for (const { id } of races) await seedEntrants(store, serverScope(server.id), id, size);
  });
  await subject.start();
  return races;
}

/** The rounds go through `raceCount` races, so that those who join leave a small field small. */
async function loadsOf(size: number, raceCount: number, joins: number): Promise<Record<Work, Load>> {
  const subject = await startSubject('hangmaze', { history: 5000 });
  const races = await fullRaces(subject, size, raceCount);
  const onlooker = subject.discord.addPerson();
  let round = -1;
  const race = (): Race => races[round % raceCount] ?? assert.fail();
  const shares = times(CHANNELS, (): Entrant[] => []);

  async function join(own: Entrant[]): Promise<void> {
    const person = subject.discord.addPerson();
    own.push({ person, board: await person.press(race().card, 'Join').answer() });
  }
  async function step(own: Entrant[]): Promise<Entrant> {
    const { person, board } = own.shift() ?? assert.fail();
    return { person, board: await person.press(board, '➡️').answer() };
  }
  async function look(): Promise<void> {
    const button = contestAction('standings', { contest: race().id, page: 1 });
    const { text } = await onlooker.press(race().card, button, { unchecked: true }).answer();
    assert(text.includes('Player'), text);
  }
  const load = (work: Work, acts: number, act: (own: Entrant[]) => Promise<unknown>): Load => ({
    name: `${work}, ${figure(size)} entrants`,
    subject,
    lanes: shares.map((own) => () => act(own)),
    acts,
  });
  return {
    Joining: {
      ...load('Joining', joins, join),
      prepare() {
        round++;
        return look();
      },
    },
    Moving: load('Moving', joins * (STEPS - 1), async (own) => own.push(await step(own))),
    Finishing: load('Finishing', joins, async (own) => assert.equal(movesOf((await step(own)).board), STEPS)),
    Standings: load('Standings', joins * 2, look),
  };
}

export async function contests(options: Options): Promise<Findings> {
  const joins = options.quick ? 2 : 8;
  const few = await loadsOf(FEW, options.warmUps + options.rounds, joins);
  const many = await loadsOf(MANY, 1, joins);
  const loads = WORK.flatMap((work) => [
    [`${work} ${FEW}`, few[work]] as const,
    [`${work} ${MANY}`, many[work]] as const,
  ]);
  const results = await inTurns(Object.fromEntries(loads), options);
  const cpuOf = (work: Work, size: number): number => results[`${work} ${size}`]?.cpuMs ?? Number.NaN;
  return {
    title: 'Small and large races',
    blocks: [resultsTable(results)],
    verdicts: WORK.map((work) =>
      atMost(
        `${work}: CPU with ${figure(MANY)} entrants, against ${FEW}`,
        cpuOf(work, MANY) / cpuOf(work, FEW),
        1.5,
      ),
    ),
  };
}
