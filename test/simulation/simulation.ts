import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, StandIn } from '../../src/playground/discord/types.ts';
import { idOf, shows } from './boards.ts';
import { type Dice, diceFor } from './dice.ts';
import type { Host } from './host.ts';
import { SHARED } from './model/table.ts';
import { MINUTE, SECOND, type Span } from './model/time.ts';
import { chooseTurn } from './players.ts';
import { foresee, judge } from './referee.ts';
import { addServers, type Scene, type Seat, setScene, type Turn } from './scene.ts';
import { openWords, Secrets } from './secrets.ts';
import { prepare, pressShow } from './sending.ts';
import { readStandings, standingsMismatches } from './standings.ts';
import { breakStore, type StoreFault } from './store-faults.ts';

/** What befalls the bot in one wave of turns. */
export type Weather = 'calm' | 'restart' | 'kill' | StoreFault;

type Sent = { turn: Turn; actions: Action[] };

/** Plays in waves: most seats take a turn at the same moment, and the model then judges each. */
export class Simulation {
  readonly mismatches: string[] = [];
  readonly counts = {
    actions: 0,
    duplicates: 0,
    restarts: 0,
    storeFaults: 0,
    turnedDown: 0,
    kills: 0,
    killsOnMove: 0,
    killsOnFinish: 0,
    killsOnSavedFinish: 0,
  };
  readonly #discord: StandIn;
  readonly #host: Host;
  readonly #scene: Scene;
  readonly #dice: Dice;
  readonly #secrets = new Secrets();
  /** The last wave's, if the running bot received them. */
  #recent: Action[] = [];

  static async start(discord: StandIn, host: Host, seed: string): Promise<Simulation> {
    const servers = addServers(discord);
    await host.start();
    return new Simulation(discord, host, await setScene(discord, servers, host.now()), diceFor(seed));
  }

  constructor(discord: StandIn, host: Host, scene: Scene, dice: Dice) {
    this.#discord = discord;
    this.#host = host;
    this.#scene = scene;
    this.#dice = dice;
  }

  get finished() {
    return this.#scene.servers.flatMap(({ ledger }) => ledger.games);
  }

  /** Stops at the first wave with a mismatch, after which the model is no guide. */
  async run(forecast: Iterable<Weather>): Promise<void> {
    for (const weather of forecast) {
      await this.#wave(weather);
      if (this.mismatches.length > 0) return;
    }
    await this.#restart();
    await this.#audit();
  }

  async #wave(weather: Weather): Promise<void> {
    const [dice, host, { seats, servers }] = [this.#dice, this.#host, this.#scene];
    if (weather === 'restart') return this.#restart();
    host.skip?.(dice.percent(5) ? 11 * MINUTE : dice.between(1, 3) * SECOND);
    const wasOpen = seats.flatMap(({ table }) => openWords(table));
    const mood = () => ({ dice, isEager: weather !== 'calm' && dice.percent(70) });
    const turns = seats.filter(() => dice.percent(85)).map((seat) => chooseTurn(mood(), seat));
    const send = await this.#prepare(turns);
    const isFault = weather !== 'calm' && weather !== 'kill';
    const mend = isFault ? await breakStore(host.databasePath, weather) : undefined;

    const from = host.now();
    const sent = send();
    if (weather === 'kill') await this.#kill(sent);
    else await this.#settle(sent.flatMap(({ actions }) => actions));
    const span = { from, to: host.now() };
    await mend?.();
    if (weather === 'kill') await host.start();
    if (isFault) this.counts.storeFaults++;

    // Read before anyone returns to a channel: points must not wait for that.
    const checked = weather === 'calm' ? servers.filter(() => dice.percent(10)) : servers;
    const standings = await Promise.all(checked.map((server) => readStandings(this.#scene, server)));
    await this.#judge(sent, span, weather === 'calm' ? undefined : isFault ? 'fault' : 'kill');
    if (this.mismatches.length > 0) return;
    this.mismatches.push(
      ...checked.flatMap((server, at) => standingsMismatches(server, standings[at] ?? [])),
    );
    this.#checkOutput(wasOpen, isFault);
  }

  async #prepare(turns: Turn[]): Promise<() => Sent[]> {
    const prepared = await Promise.all(
      turns.map(async (turn) => {
        const { seat, acts, board } = turn;
        this.#secrets.note(turn);
        const sends = acts.map((act) => prepare(this.#scene.person(act.by), seat, act, board));
        return { turn, sends: await Promise.all(sends) };
      }),
    );
    return () => {
      const sent = prepared.map(({ turn, sends }) => ({ turn, actions: sends.map((send) => send()) }));
      const actions = sent.flatMap((each) => each.actions);
      const repeated = [...this.#recent, ...actions].filter(() => this.#dice.percent(4));
      for (const action of repeated) action.redeliver();
      this.#recent = actions;
      this.counts.actions += actions.length;
      this.counts.duplicates += repeated.length;
      return sent;
    };
  }

  async #settle(actions: Action[]): Promise<void> {
    await Promise.all(actions.map((action) => action.acknowledged()));
    await this.#host.idle();
  }

  /** Timed by the bot's own answers, so that it lands amid the work on a fast machine and a slow one alike. */
  async #kill(sent: Sent[]): Promise<void> {
    const actions = sent.flatMap((each) => each.actions);
    const answers = this.#dice.percent(40) ? 0 : this.#dice.below(Math.ceil(actions.length / 2) || 1);
    const pause = this.#dice.below(answers === 0 ? 25 : 4);
    await this.#discord.until(() => actions.filter(({ callback }) => callback).length >= answers);
    await sleep(pause);
    await this.#host.kill?.();
    this.#recent = [];
    this.counts.kills++;
  }

  async #restart(): Promise<void> {
    await this.#host.stop();
    await this.#host.start();
    this.#recent = [];
    this.counts.restarts++;
  }

  async #show(seat: Seat, slot: string) {
    const action = pressShow(this.#scene.person(slot === SHARED ? 'Ada' : slot), seat, slot);
    await this.#settle([action]);
    return action.messages.find(idOf);
  }

  async #judge(sent: Sent[], span: Span, disturbance?: 'fault' | 'kill'): Promise<void> {
    const verdicts = await Promise.all(
      sent.map(async ({ turn, actions }) => {
        // Show removes the board before it, so what the players saw is taken down first.
        const answers = actions.map(({ messages }) => messages);
        const { slot, game, moves, finishes } = foresee(turn, span);
        const wasCut = !answers.flat().some((message) => idOf(message) && shows(message, game, slot));
        const stored = disturbance && (await this.#show(turn.seat, slot));
        return { moves, finishes, wasCut, ...judge(turn, { answers, span, disturbance, stored }) };
      }),
    );
    for (const { mismatch, turnedDown = 0 } of verdicts) {
      if (mismatch) this.mismatches.push(mismatch);
      this.counts.turnedDown += turnedDown;
    }
    if (disturbance !== 'kill') return;
    const cut = verdicts.filter(({ moves, wasCut }) => moves && wasCut);
    if (cut.length > 0) this.counts.killsOnMove++;
    if (cut.some(({ finishes }) => finishes)) this.counts.killsOnFinish++;
    if (cut.some(({ finishes, hasFinished }) => finishes && hasFinished)) this.counts.killsOnSavedFinish++;
  }

  /** Everything that the bot sent or logged since the last check, button ids included. */
  #checkOutput(wasOpen: string[], mayHaveFailed: boolean): void {
    const { requests, refusals, pings } = this.#discord;
    const open = new Set([...wasOpen, ...this.#scene.seats.flatMap(({ table }) => openWords(table))]);
    const sent = JSON.stringify(requests.splice(0).map(({ body }) => body));
    const log = this.#host.takeLog();
    const leaks = this.#secrets.foundIn(sent).filter((word) => !open.has(word));
    this.mismatches.push(
      ...leaks.map((word) => `The unsolved answer ${word} was sent to Discord`),
      ...this.#secrets.foundIn(log.text).map((word) => `The answer ${word} was logged`),
      ...refusals.splice(0).map((refusal) => `Discord refused a request: ${JSON.stringify(refusal)}`),
      ...pings.splice(0).map(({ targets }) => `The bot pinged ${targets.join()}`),
      ...(log.hasFailures && !mayHaveFailed ? [`The bot logged a failure:\n${log.text}`] : []),
    );
  }

  /** Every game and every score once more, from a bot that has only the database to go by. */
  async #audit(): Promise<void> {
    for (const server of this.#scene.servers) {
      this.mismatches.push(...standingsMismatches(server, await readStandings(this.#scene, server)));
    }
    for (const seat of this.#scene.seats) {
      for (const [slot, game] of Object.entries(seat.table.games)) {
        const board = await this.#show(seat, slot);
        if (board && shows(board, game, slot)) continue;
        this.mismatches.push(`${seat.channel.name}, ${seat.name}, ${slot}: at the end, ${board?.text}`);
      }
    }
    this.#checkOutput([], false);
  }
}
