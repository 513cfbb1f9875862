import type { APIButtonComponent } from 'discord.js';
import { DeliveryFailed } from '../discord/failures.ts';
import { button, type Message, primary, row } from '../discord/message.ts';
import { bold, lines, plain, quote, unquote } from '../discord/text.ts';
import { Question } from '../engine/asking.ts';
import { type Reason, Refusal } from '../engine/refusal.ts';
import { SHARED } from '../engine/sessions/place.ts';
import { settingsKind } from '../engine/settings/records.ts';
import { maySetAside } from '../engine/upkeep/set-aside.ts';
import type { Catalogue } from '../locales/catalogue.ts';
import { type FileRemark, wordFileRemark } from '../locales/files.ts';
import { word } from '../locales/wording.ts';
import { StoreUnavailable, UnreadableRecord } from '../store/errors.ts';
import { scopePrefix } from '../store/kind.ts';
import { asking, soloButton } from './asking.ts';
import { commonAction } from './boards/actions.ts';
import { viewsOf } from './boards/drawing.ts';
import type { Call } from './call.ts';
import { featuresOf } from './feature.ts';

/** A problem with, or a warning about, something that a player typed or attached. */
export function remarkLine(text: Catalogue, remark: FileRemark): string {
  const wording = wordFileRemark(text, remark);
  // Remarks quote the file, but for this one, whose command must stay a link.
  return `⚠️ ${remark.code === 'mazePartialBoard' ? wording : plain(wording, 400)}`;
}

function nextSteps(call: Call, reason: Reason): APIButtonComponent[] {
  const { text } = call;
  switch (reason.code) {
    case 'gameRunning':
    case 'earlierGame':
    case 'privateGameOver':
    case 'betweenRounds':
      return [primary(commonAction('show', reason), text.buttons.show)];
    case 'idleGame':
      return [primary(commonAction('show', reason), text.buttons.resume)];
    case 'noGame':
      return [viewsOf(call, reason.game).newGameButton(text)];
    default:
      return featuresOf(call).flatMap((feature) => feature.nextSteps?.(text, reason) ?? []);
  }
}

/** Only someone who may set the record aside is offered that. */
export function damageMessage(call: Call, path: string): Message {
  const { text, scope } = call;
  if (!maySetAside(call, path)) return { content: text.faults[call.inServer ? 'askAdmin' : 'askOwner'] };
  const record = path.slice(scopePrefix(scope).length);
  const cost = path === settingsKind(scope).path ? text.faults.settingsDamaged : `\`${record}\``;
  return {
    content: `${text.faults.unreadable}\n${cost}`,
    components: [row(button(commonAction('set-aside', { record }), { label: text.buttons.setAside }))],
  };
}

/** Says what went wrong and what to do next, and never what an exception said. */
export async function failureMessage(call: Call, error: unknown): Promise<Message> {
  const { text } = call;
  if (error instanceof Refusal) {
    const { reason } = error;
    const steps = nextSteps(call, reason);
    const content = word(
      text.refusals,
      'name' in reason ? { ...reason, name: bold(plain(reason.name) || '?') } : reason,
    );
    try {
      if (error instanceof Question) return await asking(call, error, content, ...steps);
      const isBusy = reason.code === 'gameRunning' && reason.place === SHARED;
      const solo = (isBusy || reason.code === 'privateOnly') && (await soloButton(call));
      return { content, components: steps.length > 0 || solo ? [row(...steps, solo)] : [] };
    } catch (failure) {
      call.delivery.report(failure);
      return failureMessage(call, failure);
    }
  }
  if (error instanceof UnreadableRecord) return damageMessage(call, error.path);
  if (error instanceof StoreUnavailable) return { content: text.faults.store };
  return { content: error instanceof DeliveryFailed ? text.faults.delivery : text.faults.unexpected };
}

/** What a refused form held is quoted and not kept, so that its `Try again` works even while the store does not. */
export function withDraft(
  text: Catalogue,
  why: Message,
  draft: string,
  formId: string,
  note?: string,
): Message {
  return {
    content: lines(why.content, quote(draft), note),
    components: [row(primary(formId, text.buttons.tryAgain)), ...(why.components ?? [])],
  };
}

export function draftIn({ message }: Call): string {
  return unquote(message?.content ?? '') ?? '';
}
