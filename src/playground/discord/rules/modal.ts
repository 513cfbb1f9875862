import { z } from 'zod';
import { Type } from '../component-tree.ts';
import { customId, id, select, textDisplay } from './components.ts';
import { lengthOf, text } from './schema.ts';

const textInput = z
  .object({
    type: z.literal(Type.textInput),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    label: text(1, 45).nullish(),
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
    required: z.boolean().nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
  })
  .refine((input) => (input.min_length ?? 0) <= (input.max_length ?? 4000), 'min_length exceeds max_length.')
  .refine(
    (input) => !input.value || fits(input.value, input),
    'The value breaks the length limits of its input.',
  );

const upload = z.object({
  type: z.literal(Type.upload),
  id,
  custom_id: customId,
  min_values: z.int().min(0).max(10).default(1),
  max_values: z.int().min(1).max(10).default(1),
  required: z.boolean().nullish(),
});

const input = z.discriminatedUnion('type', [textInput, select, upload], {
  error: 'The stand-in knows text inputs, string selects and file uploads.',
});

const label = z
  .object({
    type: z.literal(Type.label),
    id,
    label: text(1, 45),
    description: text(1, 100).nullish(),
    component: input,
  })
  .refine(
    ({ component }) => !('label' in component && component.label),
    'An input in a Label has no label of its own.',
  )
  .refine(
    ({ component }) => !('disabled' in component && component.disabled),
    'Nothing in a modal may be disabled.',
  );

const row = z.object({
  type: z.literal(Type.row),
  id,
  components: z.tuple([textInput.refine(({ label }) => label, 'An input in a row needs a label.')]),
});

export const modal = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, row, textDisplay]))
    .min(1)
    .max(5),
});

export type Modal = z.infer<typeof modal>;
export type ModalInput = z.infer<typeof input>;

export function fits(
  value: string,
  limits: { min_length?: number | null; max_length?: number | null },
): boolean {
  const length = lengthOf(value);
  return length >= (limits.min_length ?? 0) && length <= (limits.max_length ?? Infinity);
}
