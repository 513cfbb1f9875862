import { type Actions, arg, idsOf } from '../../bot/action.ts';
import { input } from '../../bot/inputs.ts';

/** `pack` is the id of the pack's name. */
const onPack = { args: { pack: input.text }, access: 'server' } as const;

export const STUDY_ACTIONS = {
  /** Answers with a new message, where `study-next` replaces the one pressed. */
  'study-open': onPack,
  'study-next': onPack,
  'study-more': onPack,
  'study-hard': onPack,
  /** Released buttons carry `pass`, which nothing reads. */
  'study-again': { args: { ...onPack.args, pass: input.integer() }, access: 'server' },
  'study-choose': { fields: { choice: input.text }, access: 'server' },
  'study-review': { access: 'server' },
  'study-packs': { access: 'server' },
  'study-page': { args: { page: arg.page }, access: 'server' },
} satisfies Actions;

export const studyAction = idsOf(STUDY_ACTIONS);
