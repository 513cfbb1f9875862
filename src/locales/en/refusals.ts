import type { Reason } from '../../play/refusal.ts';
import { relativeTime, type Wording } from '../wording.ts';

export const refusals: Wording<Reason> = {
  notALetter: () => 'That is not a letter of this game’s alphabet. No life lost: try one from the board.',
  notAnAnswer: () => 'That has no letters in it. Type a word or phrase.',
  ownChallenge: () => 'You set this word, so the guessing is for the others.',
  noHint: () => 'There are no hints on the last life, or in this kind of game.',
  noGame: () => 'No game is running here. Start one?',
  gameRunning: () => 'A game is already running here. Press Show to bring it back.',
  earlierGame: () => 'That board is from an earlier game. Press Show for the latest one.',
  notYourGame: ({ until }) =>
    `Only the player who started this game, or a moderator, can stop it. If nobody moves, anyone can ${relativeTime(until)}.`,
  paused: ({ until }) =>
    `You just missed, so the others get a turn. You can move again ${relativeTime(until)}.`,
  tooFast: ({ until }) =>
    `That is too many uploads and saves for one minute. Try again ${relativeTime(until)}.`,
  noMaze: () => 'This channel has no maze yet. Generate one, create your own, or load one.',
  mazeInFog: () => 'That maze is being played in fog, so it stays hidden until the game ends.',
  mazeChanged: () => 'The channel has another maze now. `/maze show` draws it.',
  mazeNotEditable: () =>
    'Only mazes of 5 to 10 cells a side fit the form. `/maze save` gives you a file to edit.',
  notAuthor: () => 'Only its author or a moderator can overwrite or delete that maze. Pick another name.',
  bundledMaze: () => 'That is a built-in maze, which cannot be overwritten or deleted. Pick another name.',
  unknownMaze: ({ name }) => `There is no maze called ${name}. \`/maze list\` shows the library.`,
  unknownPack: ({ name }) => `There is no pack called ${name}. Pick one of the names suggested as you type.`,
  badName: ({ max }) => `A name takes 1 to ${max} characters. Try another.`,
  libraryFull: ({ max }) => `The library is full (limit: ${max}). Make room with \`/maze delete\`.`,
  shelfFull: ({ max }) =>
    `You have saved as many mazes as one player may (${max}). Make room with \`/maze delete\`.`,
  blockListFull: ({ max }) => `The list of blocked words is full (limit: ${max}). Unblock one first.`,
  packsFull: ({ max, mebibytes }) =>
    `That would pass this server’s quota of ${max} packs and ${mebibytes} MiB. Make room with \`/pack remove\`.`,
  noWords: () => 'Every word there is blocked on this server. Choose other words.',
  blockedWord: () => 'That has a word which is blocked on this server. Choose another.',
  notBlocked: () => 'That word is not blocked. `/settings show` lists those that are.',
  badTimeZone: () => 'That is not a time zone. Type a city and pick a suggestion, such as Europe/Rome.',
  contestGone: () => 'That contest, or your attempt at it, is no longer kept. Start a new one.',
  contestClosed: () => 'This contest has closed. Refresh shows how it ended.',
  contestUsed: () => 'You have had your attempt at this one. Join the next!',
  notHost: () => 'Only the host or a moderator can close the race early.',
  nothingToShare: () => 'Finish your attempt first, then share it.',
  serverOnly: () => 'This belongs to a server, so it is not available in DMs. Try it in a server.',
  adminOnly: () => 'This needs the Manage Server permission. Ask an admin.',
  oneSource: () => 'Give either a file or a name: one of the two.',
  oneWordSource: () => 'Choose only one of `config`, `pack` and `category`: each is a source of words.',
  unknownAction: () => 'I do not know that command, option or button. `/help` shows what there is.',
  formTooLate: () => 'That took too long to open. Press it again.',
  restarting: () => 'I am restarting. Try again in a moment: your game is safe.',
  attachmentTooLarge: ({ mebibytes }) =>
    `That file is too large: the limit is ${mebibytes} MiB. Attach a smaller one.`,
  fileUnreachable: () => 'The file could not be downloaded whole. Attach it again.',
  fileElsewhere: () =>
    'That file is not on Discord’s own servers, so I did not fetch it. Attach it directly.',
};

export const faults = {
  store: 'I could not reach my storage, so that may not have counted. Try again in a moment.',
  unreadable:
    'Something saved here is damaged, so I left it untouched. Set it aside to carry on without it; a copy is kept for the bot’s operator.',
  setAside: 'The damaged record is out of the way. Try again.',
  delivery:
    'Discord did not take my answer. Nothing is lost: `/hangman show` or `/maze show` brings the board.',
  unexpected: 'Something went wrong on my side. Try again.',
};
