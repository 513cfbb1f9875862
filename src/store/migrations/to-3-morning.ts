import { morningKinds } from '../../features/morning/records.ts';
import { schedule } from '../agenda.ts';
import { step } from './step.ts';

/** Format 2 left the champion's role on its holders when the post went off. */
export const morningStep = step({
  kind: 'announcing',
  schema: morningKinds.plan.rules.schema,
  async rewrite(tx, plan, { scope }) {
    tx.write(morningKinds.plan(scope), plan);
    if (!plan.isOn && plan.champion) await schedule(tx, { task: 'uncrown', scope }, 0);
  },
});
