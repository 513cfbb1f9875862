import { z } from 'zod';
import { type Component, flatten, Type } from '../component-tree.ts';
import { invalid } from '../errors.ts';
import { distinct, text } from './schema.ts';

const LINK_STYLE = 5;
// Built at run time, since the compiler's target is older than the `v` flag.
const ONE_EMOJI = String.raw`^(?:\p{RGI_Emoji}|\p{Regional_Indicator})$`;
const UNICODE_EMOJI = new RegExp(ONE_EMOJI, 'v');

export const id = z.int().min(0).nullish();
export const customId = text(1, 100);
const disabled = z.boolean().nullish();
const spoiler = z.boolean().default(false);

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish(), animated: z.boolean().nullish() })
  .refine(
    ({ id, name }) => id || UNICODE_EMOJI.test(name ?? '') || UNICODE_EMOJI.test(`${name}\uFE0F`),
    'Invalid emoji.',
  )
  .nullish();

const button = z
  .object({
    type: z.literal(Type.button),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(0, 80).nullish(),
    emoji,
    custom_id: customId.nullish(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\/\S+$/)
      .nullish(),
    disabled,
  })
  .refine(({ label, emoji }) => label?.trim() || emoji, 'A button needs a label or an emoji.')
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    'A link button needs a url, any other a custom id, and none may have both.',
  );

const menu = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  required: z.boolean().nullish(),
  disabled,
};

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji,
  default: z.boolean().nullish(),
});

export const select = z
  .object({ type: z.literal(Type.select), ...menu, options: z.array(option).min(1).max(25) })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'An option value is used twice.')
  .refine(
    ({ min_values, max_values, options }) => min_values <= max_values && max_values <= options.length,
    'max_values must lie between min_values and the number of options.',
  )
  .refine(
    ({ max_values, options }) => options.filter((each) => each.default).length <= max_values,
    'More options are default than max_values allows.',
  );

const entitySelect = z.object({ type: z.literal([5, 6, 7, 8]), ...menu });

const row = z
  .object({
    type: z.literal(Type.row),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, select, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === Type.button),
    'A select menu takes a whole row.',
  );

export const textDisplay = z.object({ type: z.literal(Type.text), id, content: text(1, 4000) });
const media = z.object({ url: text(1, 2048).regex(/^(https?|attachment):\/\//) });
const picture = { media, description: text(1, 1024).nullish(), spoiler };

const containable = [
  row,
  textDisplay,
  z.object({
    type: z.literal(Type.section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [
      button,
      z.object({ type: z.literal(Type.thumbnail), id, ...picture }),
    ]),
  }),
  z.object({ type: z.literal(Type.gallery), id, items: z.array(z.object(picture)).min(1).max(10) }),
  z.object({
    type: z.literal(Type.file),
    id,
    file: z.object({ url: z.string().startsWith('attachment://') }),
    spoiler,
  }),
  z.object({
    type: z.literal(Type.separator),
    id,
    divider: z.boolean().default(true),
    spacing: z.literal([1, 2]).default(1),
  }),
] as const;

const container = z.object({
  type: z.literal(Type.container),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullable().default(null),
  spoiler,
  components: z.array(z.discriminatedUnion('type', containable)).min(1),
});

export const messageComponents = z.array(z.discriminatedUnion('type', [...containable, container]));

/** Refuses repeated ids and, as Discord does, numbers the components that came without one. */
export function identify(components: Component[]): void {
  const all = flatten(components);
  if (!distinct(all.map(({ custom_id }) => custom_id).filter(Boolean))) {
    throw invalid('components', 'Component custom id cannot be duplicated.');
  }
  const taken = all.map(({ id }) => id).filter(Boolean);
  if (!distinct(taken)) throw invalid('components', 'Component id cannot be duplicated.');
  let next = 1;
  for (const component of all) {
    while (taken.includes(next)) next++;
    component.id ||= next++;
  }
}
