import type { APIComponentInLabel, APITextInputComponent } from 'discord.js';
import type { FieldInput, OpenForm } from '../protocol.ts';
import { readUpload } from './attachments.ts';
import { perform } from './connection.ts';
import { type Child, el } from './dom.ts';
import { chosenValues, drawSelect, drawUnsupported } from './draw-components.ts';
import { drawMarkdown } from './draw-text.ts';
import { Component, PARAGRAPH } from './kinds.ts';

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Shows one of the bot's forms. The browser traps the focus in it, closes it on Escape, and gives the focus back. */
export function openForm({ id, raw }: OpenForm): void {
  const failure = el('p', { class: 'failure', role: 'alert' });
  const cancel = el('button', { type: 'button', class: 'button secondary' }, 'Cancel');
  const submit = el('button', { class: 'button primary' }, 'Submit');
  const form = el(
    'form',
    {},
    el('h2', { id: 'form-title', dir: 'auto' }, raw.title),
    ...raw.components.map(drawPart),
    failure,
    el('div', { class: 'row' }, cancel, submit),
  );
  const dialog = el('dialog', { 'aria-labelledby': 'form-title' }, form);

  async function send(): Promise<void> {
    const fields = [...form.querySelectorAll<Field>('[data-custom-id]')];
    const values = Object.fromEntries(
      await Promise.all(fields.map(async (field) => [field.dataset.customId, await contentOf(field)])),
    );
    // Closed first, so that the focus is back on the board before the bot edits it.
    dialog.close();
    const { error } = await perform({ kind: 'submit', form: id, values });
    if (!error) return;
    failure.textContent = `Something went wrong. ${error}`;
    show();
  }
  function show(): void {
    document.body.append(dialog);
    dialog.showModal();
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void send();
  });
  cancel.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => {
    if (!dialog.open) dialog.remove();
  });
  show();
}

async function contentOf(field: Field): Promise<FieldInput> {
  if (field instanceof HTMLSelectElement) return chosenValues(field);
  return 'files' in field && field.files ? Promise.all([...field.files].map(readUpload)) : field.value;
}

function drawPart(part: OpenForm['raw']['components'][number]): Child {
  if (part.type === Component.TextDisplay) return drawMarkdown(part.content);
  if (part.type !== Component.Label) return drawUnsupported(part.type);
  const { label, description, component } = part;
  return el(
    'label',
    { dir: 'auto' },
    el('span', { class: 'label' }, label),
    description && el('small', {}, description),
    drawField(component),
  );
}

function drawField(field: APIComponentInLabel): Child {
  if (field.type === Component.TextInput) return drawTextInput(field);
  if (field.type === Component.StringSelect) return drawSelect(field);
  if (field.type !== Component.FileUpload) return drawUnsupported(field.type);
  return el('input', { type: 'file', 'data-custom-id': field.custom_id, required: field.required ?? true });
}

function drawTextInput(input: APITextInputComponent): HTMLElement {
  const attributes = {
    'data-custom-id': input.custom_id,
    required: input.required ?? true,
    minlength: input.min_length,
    maxlength: input.max_length,
    placeholder: input.placeholder,
    autocomplete: 'off',
    spellcheck: 'false',
    dir: 'auto',
  };
  if (input.style !== PARAGRAPH) return el('input', { ...attributes, value: input.value });
  const lines = input.value?.split('\n').length ?? 0;
  return el('textarea', { ...attributes, rows: Math.max(4, lines + 1) }, input.value);
}
