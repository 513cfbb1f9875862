import assert from 'node:assert/strict';
import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEBIBYTE } from '../../../src/engine/rate-limit.ts';
import type { Server } from '../../../src/playground/discord/types.ts';
import { nthWord } from '../../support/packs.ts';
import { file } from '../../support/playing.ts';
import { type Burdens, besideEach, expectText, inRow, sceneOf } from '../bystander.ts';
import { times } from '../measure.ts';
import { atMost, type Findings, figure, type Options } from '../report.ts';
import { removeSubjects } from '../subject.ts';

const list = (count: number, line: (word: string) => string = (word) => word) =>
  file(Buffer.from(times(Math.round(count), (n) => line(nthWord(n))).join('\n')));
const longCampaign = () => list(10_000, (word) => `${word} ${'abcdefghi '.repeat(5)}klmnopqr;1`);

const LOADS: Burdens = {
  async 'Three words, 1 MB of spaces, and a fourth'({ run }) {
    const config = file(`cat dog owl${' '.repeat(1_000_000)}bat`);
    return () => inRow(3, () => expectText(run('/hangman start', { config }), /Lives|4 words/));
  },
  async 'A maze of 131 lines of `[1],` × 1,990'({ run }) {
    const maze = file(`${'[1],'.repeat(1990)}\n`.repeat(131));
    return () => inRow(5, () => expectText(run('/maze load', { file: maze }), /⚠️/));
  },
  async 'Seven 8 MiB lists at once'({ run, scale }) {
    const config = list(932_000 * scale, (word) =>
      word.padEnd(8, 'q').replace('w', String.fromCharCode(97 + word.length)),
    );
    return () =>
      Promise.all(times(7, () => expectText(run('/hangman start', { config }), /Lives|Read a list/)));
  },
  async 'Two members of two servers send 55 YAML files of 1 MB each, ten a second, and a third server 3 bytes'({
    subject: { discord },
    scale,
  }) {
    const records = times(25_000, (n) => `- word: ${nthWord(n)}\n  hint: A short clue here\n`);
    const yaml = Buffer.from(records.join(''));
    const config = file(yaml.subarray(0, yaml.lastIndexOf('\n-', 1_000_000)));
    const start = (person: ReturnType<typeof discord.addPerson>, server: Server, values: object) =>
      person.run(server.addChannel(), '/hangman start', { ...values });
    return async () => {
      const members = times(2, () => [discord.addPerson(), discord.addServer()] as const);
      const flood: ReturnType<typeof start>[] = [];
      await inRow(Math.ceil(55 * scale), () => {
        flood.push(...members.map(([person, server]) => start(person, server, { config })));
        return sleep(100);
      });
      await discord.until(() => flood.every(({ messages }) => messages.length > 0) || undefined, 60_000);
      const small = start(discord.addPerson(), discord.addServer(), { config: file('owl') });
      await expectText(small.answer(), /Lives|Read a list/);
      // The queue is at its fullest now, and reading all of it would only take minutes more.
      const read = () =>
        flood.filter(({ messages }) => messages.some(({ text }) => /Read a list/.test(text)));
      await discord.until(() => read().length >= 6 || undefined, 10 * 60_000);
    };
  },
  async 'Adding a 400,000-word pack, 50 starts from it, and removing it'({ run, scale }) {
    const words = list(400_000 * scale, (word) => `${word};A short clue`);
    return async () => {
      await expectText(run('/pack add', { name: 'large', file: words }), /Added/);
      await inRow(50, () => expectText(run('/hangman start', { pack: 'large' }), /Lives/));
      await expectText(run('/pack remove', { name: 'large' }), /Removed/);
    };
  },
  async '499 blocked phrases, then 20 starts of a 10,000-round campaign'({ run }) {
    for (let n = 0; n < 499; n++) await run('/settings block', { word: `abcdefghi x${nthWord(n)}` });
    await expectText(run('/pack add', { name: 'long', file: longCampaign() }), /Added/);
    return () => inRow(20, () => expectText(run('/hangman start', { pack: 'long' }), /Lives/));
  },
  async 'A 670 kB campaign pack, solo in 100 channels, then 20 deletions'({ run, subject, server }) {
    await expectText(run('/pack add', { name: 'long', file: longCampaign() }), /Added/);
    return async () => {
      await inRow(100, () => expectText(run('/hangman start', { pack: 'long', solo: true }), /Lives/));
      const leaving = times(20, () => subject.discord.addPerson()).map(async (person) => {
        const question = await person.run(server.addChannel(), '/privacy delete').answer();
        await person.press(question, 'Yes').answer();
      });
      await Promise.all(leaving);
      assert((await stat(subject.sqliteFile)).size < 16 * MEBIBYTE);
    };
  },
};

async function startCost(count: number): Promise<number> {
  const { subject, run } = await sceneOf(1);
  await expectText(run('/pack add', { name: 'pack', file: list(count) }), /Added/);
  const starts = () => inRow(200, () => expectText(run('/hangman start', { pack: 'pack' }), /Lives/));
  await starts();
  const before = await subject.usage();
  await starts();
  const cpuMs = ((await subject.usage()).cpuMs - before.cpuMs) / 200;
  await removeSubjects();
  return cpuMs;
}

export async function uploads({ quick }: Options): Promise<Findings> {
  const scale = quick ? 0.1 : 1;
  const { block, verdicts } = await besideEach('uploads', LOADS, scale);
  const [few, many] = [await startCost(20), await startCost(400_000 * scale)];
  verdicts.push(atMost(`CPU per start from ${figure(400_000 * scale)} words, against 20`, many / few, 1.5));
  return {
    title: 'Uploads and large packs',
    blocks: [
      block,
      `A start takes ${figure(few, 2)} ms of CPU from 20 words, and ${figure(many, 2)} ms from ${figure(400_000 * scale)}.`,
    ],
    verdicts,
  };
}
