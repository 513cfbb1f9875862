// The least that discord.js can do for a press: one constant update, and nothing stored.
import { BOARD, runBareBot } from './bare-bot.js';

await runBareBot((press) => press.update(BOARD));
