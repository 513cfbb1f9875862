import { z } from 'zod';
import { LANGUAGES } from '../../games/language.ts';
import { endsInUser, int, ownedBy, text, time } from '../../store/fields.ts';
import { kind } from '../../store/kind.ts';

const plan = z.object({
  /** Kept when it is turned off, so that turning it on again posts no second card. */
  isOn: z.boolean(),
  channel: text,
  hour: int,
  /** Role ids. */
  ping: text.optional(),
  champion: text.optional(),
  /** The server's when it was turned on, for posts that no interaction leads to. */
  language: z.enum(LANGUAGES),
  firstDay: text,
  postedOn: text.optional(),
  /** A post that was sent, and may or may not have arrived. */
  sending: z.object({ day: text, channel: text, since: time }).optional(),
  /** The post that follows the day's play. */
  live: z
    .object({
      day: text,
      channel: text,
      message: text.optional(),
      namesChampions: z.boolean(),
      isSecond: z.boolean(),
    })
    .optional(),
  /** The week whose winners have the champion's role. */
  crownedFor: text.optional(),
  /** The mornings in a row on which Discord refused the post. */
  refusedOn: z.array(text).optional(),
  stoppedBy: z.enum(['channelGone', 'noPermission', 'threadLocked']).optional(),
  roleStoppedBy: z.enum(['roleGone', 'noPermission', 'rolePowerful']).optional(),
});
export type MorningPlan = z.infer<typeof plan>;

const champion = z.object({
  role: text,
  week: text,
  /** The role is to be taken back. */
  isOver: z.boolean().optional(),
});
export type Champion = z.infer<typeof champion>;

export const morningKinds = {
  plan: kind({ name: 'announcing', schema: plan, keep: 'until deleted', people: 'nobody' }),
  /** Someone to whom the bot gave the champion's role, by role and user. */
  champion: kind({
    name: 'champion',
    schema: champion,
    keep: 'until deleted',
    // With the record gone, the role could never be taken back.
    people: { ...ownedBy<Champion>('championRoles', endsInUser), outlastsDeletion: true },
  }),
  /** Present once an admin has been offered the post. */
  offer: kind({
    name: 'morning-offer',
    schema: z.object({ at: time }),
    keep: 'until deleted',
    people: 'nobody',
  }),
};
