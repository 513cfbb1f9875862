import { type Actions, idsOf } from '../../bot/action.ts';
import { confirmation } from '../../bot/asking.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import { type Feature, featuresOf } from '../../bot/feature.ts';
import { verdict } from '../../discord/message.ts';
import { lines } from '../../discord/text.ts';
import { exportData } from '../../engine/privacy/export.ts';
import { finishForgetting, forgetCaller } from '../../engine/privacy/forget.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { isChatScope } from '../../store/kind.ts';
import { Locks } from '../../store/locks.ts';

const PRIVACY_ACTIONS = { 'privacy-delete': { isOpenToBanned: true } } satisfies Actions;

const privacyAction = idsOf(PRIVACY_ACTIONS);

const servers = new Locks();

/** Both commands read through a server's records, and many at once would hold up other players. */
function inTurn<T>(call: Call, work: () => Promise<T>): Promise<T> {
  charge(call, COSTS.chore);
  return servers.during(call.scope, work);
}

function withWhatIsElsewhere({ scope, text }: Call, wording: string): string {
  return lines(wording, isChatScope(scope) && text.chats.keptAtHome);
}

export async function sendExport(call: Call): Promise<void> {
  const data = await inTurn(call, () => exportData(call));
  const files = [{ name: 'hangmaze-data.json', text: JSON.stringify(data, null, 2) }];
  await call.reply.tell({ content: withWhatIsElsewhere(call, call.text.privacy.exported), files });
}

export function askToDelete(call: Call): Promise<void> {
  const question = withWhatIsElsewhere(call, call.text.privacy.confirm);
  return call.reply.tell(confirmation(call.text, question, privacyAction('privacy-delete')));
}

async function deleteData(call: Call): Promise<void> {
  const afterwards = [];
  for (const feature of featuresOf(call)) afterwards.push(await feature.beforeForgetting?.(call));
  await forgetCaller(call);
  for (const finish of afterwards.reverse()) await finish?.();
}

export const privacyFeature = {
  tasks: (play) => ({
    forget: {
      atOnce: 1,
      run: ({ scope, subject }) =>
        servers.during(scope, () => finishForgetting(play, scope, subject)).then(() => undefined),
    },
  }),
  actions: answering(PRIVACY_ACTIONS, {
    async 'privacy-delete'(call) {
      await inTurn(call, () => deleteData(call));
      await call.reply.update(verdict(withWhatIsElsewhere(call, call.text.privacy.deleted)));
    },
  }),
} satisfies Feature;
