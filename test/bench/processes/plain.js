// The floor, plus a get and a set on keyv's SQLite as it comes.
import { KeyvSqlite } from '@keyv/sqlite';
import { Keyv } from 'keyv';
import { BOARD, runBareBot } from './bare-bot.js';

const keyv = new Keyv(new KeyvSqlite('sqlite://plain.sqlite'), { throwOnErrors: true });

await runBareBot(async (press) => {
  const game = (await keyv.get(press.channelId)) ?? { board: BOARD.content, moves: 0 };
  await keyv.set(press.channelId, { ...game, moves: game.moves + 1 });
  await press.update(BOARD);
});
