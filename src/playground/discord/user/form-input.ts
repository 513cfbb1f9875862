import { flatten, Type } from '../component-tree.ts';
import { fits, type Modal, type ModalInput } from '../rules/modal.ts';
import type { Form, FormValues, Upload } from '../types.ts';
import { pick } from './component-input.ts';
import { type Resolved, tooLarge } from './resolved.ts';

const SHORT_STYLE = 1;

/** A submitted form's `data`: the form's own layout, holding ids and values only. */
export function formInput(form: Form, values: FormValues, resolved: Resolved, unchecked: boolean): object {
  const modal = form.raw as Modal;
  const known = flatten(modal.components).map(({ custom_id }) => custom_id);
  const stray = Object.keys(values).find((key) => !known.includes(key));
  if (stray) throw new Error(`The form "${modal.title}" has no field "${stray}".`);

  const fill = (input: ModalInput): object => {
    const { type, id, custom_id } = input;
    return { type, id, custom_id, ...entered(input, values[custom_id], resolved, unchecked) };
  };
  const components = modal.components.map((part) => {
    const { type, id } = part;
    if (part.type === Type.label) return { type, id, component: fill(part.component) };
    return part.type === Type.row ? { type, id, components: part.components.map(fill) } : { type, id };
  });
  return { custom_id: modal.custom_id, components, resolved: resolved.data };
}

function entered(
  input: ModalInput,
  given: FormValues[string] | undefined,
  resolved: Resolved,
  unchecked: boolean,
): object {
  const insist = (holds: boolean, problem: string): void => {
    if (!holds && !unchecked) throw new Error(`The field "${input.custom_id}" ${problem}.`);
  };
  const all = given === undefined ? undefined : [given].flat();
  const texts = all?.filter((each) => typeof each === 'string');
  const optional = input.required === false;

  if (input.type === Type.textInput) {
    const value = texts?.join('\n') ?? input.value ?? '';
    insist(value !== '' || optional, 'is required');
    insist(
      value === '' || fits(value, { ...input, max_length: input.max_length ?? 4000 }),
      'is too short or too long',
    );
    insist(input.style !== SHORT_STYLE || !value.includes('\n'), 'takes one line');
    return { value };
  }
  if (input.type === Type.select) {
    const wanted = texts ?? input.options.filter((option) => option.default).map(({ value }) => value);
    return { values: optional && wanted.length === 0 ? [] : pick(input, wanted, unchecked) };
  }
  const files = all?.filter((each): each is Upload => typeof each !== 'string') ?? [];
  insist(files.length >= input.min_values || (optional && files.length === 0), 'needs more files');
  insist(files.length <= input.max_values && !files.some(tooLarge), 'takes fewer or smaller files');
  return { values: files.map((file) => resolved.attachment(file)) };
}
