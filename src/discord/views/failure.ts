import type { APIButtonComponent } from 'discord.js';
import type { Catalogue } from '../../locales/catalogue.ts';
import { type FileRemark, wordFileRemark } from '../../locales/files.ts';
import { word } from '../../locales/wording.ts';
import { type Reason, Refusal } from '../../play/refusal.ts';
import { StoreUnavailable, UnreadableRecord } from '../../store/errors.ts';
import { customId } from '../custom-id.ts';
import { DeliveryFailed } from '../failures.ts';
import { button, type Message, primary, row } from '../message.ts';
import { bold, plain } from '../text.ts';

/** A problem with, or a warning about, something that a player typed or attached. */
export function remarkLine(text: Catalogue, remark: FileRemark): string {
  return `⚠️ ${plain(wordFileRemark(text, remark), 400)}`;
}

function nextSteps({ buttons }: Catalogue, reason: Reason): APIButtonComponent[] {
  const newMaze = primary(customId('maze-new'), buttons.newMaze);
  switch (reason.code) {
    case 'gameRunning':
    case 'earlierGame':
      return [primary(customId('show', reason.game, reason.place), buttons.show)];
    case 'noGame':
      return [reason.game === 'maze' ? newMaze : primary(customId('hangman-new'), buttons.playHangman)];
    case 'noMaze':
      return [
        newMaze,
        button(customId('maze-create-form'), { label: buttons.create }),
        button(customId('maze-load-form'), { label: buttons.load }),
      ];
    default:
      return [];
  }
}

/** Says what went wrong and what to do next, and never what an exception said. */
export function failureMessage({ text, scope }: { text: Catalogue; scope: string }, error: unknown): Message {
  if (error instanceof Refusal) {
    const { reason } = error;
    const steps = nextSteps(text, reason);
    const content = word(
      text.refusals,
      'name' in reason ? { ...reason, name: bold(plain(reason.name) || '?') } : reason,
    );
    return { content, components: steps.length > 0 ? [row(...steps)] : [] };
  }
  if (error instanceof UnreadableRecord) {
    const id = customId('set-aside', error.path.slice(scope.length + 1));
    return {
      content: text.faults.unreadable,
      components: [row(button(id, { label: text.buttons.setAside }))],
    };
  }
  if (error instanceof StoreUnavailable) return { content: text.faults.store };
  return { content: error instanceof DeliveryFailed ? text.faults.delivery : text.faults.unexpected };
}
