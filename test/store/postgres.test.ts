import { expect, test } from 'vitest';
import { StoreRefused, StoreUnavailable } from '../../src/store/errors.ts';
import { encode } from '../../src/store/format.ts';
import { livesOf, maskOf, pressAll, startWith } from '../support/playing.ts';
import { cutConnections, describeWithPostgres } from '../support/postgres.ts';
import { startWorld } from '../support/world.ts';
import { count, gate, increment, open, PATIENTLY, put, rowsOf, sql, times } from './engines.ts';
import { startWire } from './wire.ts';

const stored = async (url: string) => (await rowsOf(url))[`hangmaze:${count().path}`];

describeWithPostgres('the store when PostgreSQL fails', (postgres) => {
  test('a game goes on from its last shown move after the server was away', async () => {
    const world = await startWorld({ databaseUrl: await postgres.newUrl(), expectsFailures: true });
    const { ada, channel } = world;
    const board = await pressAll(world, ada, await startWith(world, ada, 'cat;0'), 'CX');
    await postgres.whileStopped(async () => {
      const refusal = await world.done(ada.press(board, 'A'));
      expect(refusal).toMatchObject({
        ephemeral: true,
        text: expect.stringContaining('could not reach my storage'),
      });
      expect(maskOf(board.now())).toBe('C _ _');
    });
    const resumed = await pressAll(world, ada, board, 'A');
    expect([maskOf(resumed), livesOf(resumed)]).toEqual(['C A _', 9]);
    await pressAll(world, ada, board, 'T');
    expect((await world.done(ada.run(channel, '/stats'))).text).toContain('Played: 1 · Won: 1');
    expect(world.reported.every((error) => error instanceof StoreUnavailable)).toBe(true);
  });

  test('a crash under load loses no acknowledged write and splits no change', async () => {
    const url = await postgres.newUrl();
    const store = await open(url);
    const acknowledged = times(8, () => 0);
    const writers = times(8, async (i) => {
      for (;;) {
        acknowledged[i] = await store.transact(`${i}`, async (tx) => {
          const next = ((await tx.read(count(`${i}`))) ?? 0) + 1;
          for (const id of [`${i}`, `${i}.twin`]) tx.write(count(id), next);
          return next;
        });
      }
    });
    const ends = Promise.all(writers.map((writer) => writer.catch((error: unknown) => error)));
    await expect.poll(() => Math.min(...acknowledged), PATIENTLY).toBeGreaterThan(5);
    await postgres.whileStopped(async () => {
      for (const end of await ends) expect(end).toBeInstanceOf(StoreUnavailable);
      expect(await store.isHealthy()).toBe(false);
    }, 'immediate');

    await expect.poll(() => store.isHealthy(), PATIENTLY).toBe(true);
    for (const [i, last] of acknowledged.entries()) {
      const value = await store.read(count(`${i}`));
      expect([last, last + 1]).toContain(value);
      expect(await store.read(count(`${i}.twin`))).toBe(value);
    }
    await expect(open(url)).rejects.toThrow(/in use/);
  });

  test('down at the start is a refusal, and the next start makes the table', async () => {
    const url = await postgres.newUrl();
    await postgres.whileStopped(() =>
      expect(open(url)).rejects.toThrow(/cannot be opened \(connect ECONNREFUSED/),
    );
    expect(await increment(await open(url), count())).toBe(1);
  });

  test('a bad address names its fault, and no part of the password', async () => {
    const url = await postgres.newUrl();
    const { host } = new URL(url);
    const withPassword = (password: string) => url.replace(postgres.password, password);
    for (const [address, fault] of [
      [withPassword('hunter2'), /password authentication failed/],
      [`${url}x`, /does not exist/],
      [withPassword('hunter2/x'), /percent-encode/],
      [withPassword('x?hunter2'), /percent-encode/],
      [withPassword('x#hunter2'), /percent-encode/],
      [withPassword(`${postgres.password}@${host}/hunter2`), /percent-encode/],
      [await postgres.newUrl("ENCODING 'LATIN1' TEMPLATE template0"), /LATIN1.*UTF8/],
    ] as const) {
      const error = await open(address).catch((error: unknown) => error);
      expect(error).toBeInstanceOf(StoreRefused);
      expect(String(error)).toMatch(fault);
      expect(String(error)).not.toMatch(new RegExp(`hunter2|${postgres.password}`));
    }
  });

  test('a role that may only use the table is enough', async () => {
    const url = await postgres.newUrl();
    await (await open(url)).close();
    await sql(url, `CREATE ROLE modest LOGIN PASSWORD '${postgres.password}'`);
    await sql(url, 'REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    await sql(url, 'GRANT SELECT, INSERT, UPDATE, DELETE ON keyv TO modest');
    expect(await increment(await open(url.replace('//hangmaze:', '//modest:')), count())).toBe(1);
  });

  test.each(['', '?application_name=mine'])(
    'a write whose answer was lost counts once, and its dead connection is no rival (address ending "%s")',
    async (query) => {
      const url = await postgres.newUrl();
      const wire = await startWire(url);
      const store = await open(wire.url + query);
      await put(store, count(), 1);
      wire.holdAnswers();
      const unanswered = increment(store, count());
      await expect.poll(() => stored(url), PATIENTLY).toBe(encode(2));
      wire.resetClients();
      await expect(unanswered).rejects.toThrow(StoreUnavailable);
      expect(await increment(store, count())).toBe(3);
    },
  );

  test('a change worked out before the claim lapsed is not saved after it', async () => {
    const url = await postgres.newUrl();
    const store = await open(url);
    const [read, resume] = [gate(), gate()];
    const slow = store.transact('lock', async (tx) => {
      tx.write(count(), ((await tx.read(count())) ?? 0) + 1);
      read.lift();
      await resume.lifted;
    });
    await read.lifted;
    await cutConnections(url);
    await sql(url, `INSERT INTO keyv VALUES ('hangmaze:${count().path}', '${encode(10)}')`);
    await expect.poll(() => store.read(count()).catch(() => {}), PATIENTLY).toBe(10);
    resume.lift();
    await expect(slow).rejects.toThrow(StoreUnavailable);
    expect(await stored(url)).toBe(encode(10));
  });

  test('a holder that wakes to a late answer does not trust it over what another wrote meanwhile', async () => {
    const url = await postgres.newUrl();
    const wire = await startWire(url);
    const store = await open(wire.url);
    await put(store, count(), 1);
    wire.holdAnswers();
    const late = increment(store, count());
    await expect.poll(() => stored(url), PATIENTLY).toBe(encode(2));
    await cutConnections(url);
    const other = await open(url);
    await put(other, count(), 10);
    await other.close();
    wire.deliverAndClose();
    expect(await late).toBe(2);
    await expect.poll(() => store.epoch, PATIENTLY).toBe(1);
    expect(await increment(store, count())).toBe(11);
  });

  test('a holder that was replaced while cut off learns it by itself, and never writes again', async () => {
    const url = await postgres.newUrl();
    const wire = await startWire(url);
    const lost: Error[] = [];
    const store = await open(wire.url, { claimLost: (error) => lost.push(error) });
    await put(store, count(), 1);
    wire.holdAnswers();
    await cutConnections(url);
    const successor = await open(url);
    const unheard = put(store, count(), 99);
    wire.resetClients();
    await expect(unheard).rejects.toThrow(StoreUnavailable);
    await expect.poll(() => lost.join(), PATIENTLY).toMatch(/took over/);
    await successor.close();
    await expect(put(store, count(), 99)).rejects.toThrow(StoreUnavailable);
    expect([await stored(url), lost.length]).toEqual([encode(1), 1]);
  });

  test('closing does not wait for a server that has gone silent', async () => {
    const wire = await startWire(await postgres.newUrl());
    const store = await open(wire.url);
    wire.holdAnswers();
    await expect(store.close()).resolves.toBeUndefined();
  });
});
