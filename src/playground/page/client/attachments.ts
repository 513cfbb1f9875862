import type { FileInput, FileLink } from '../protocol.ts';
import { el } from './dom.ts';

/** Opens the browser's file chooser. */
export function chooseFile(chosen: (file: File) => void): void {
  const input = el('input', { type: 'file' });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) chosen(file);
  });
  input.click();
}

/** As bytes, not text: the file's encoding is for the bot to work out. */
export function readUpload(file: File): Promise<FileInput> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      const dataUrl = reader.result as string;
      resolve({ name: file.name, base64: dataUrl.split(';base64,')[1] ?? '' });
    });
    reader.addEventListener('error', () => reject(new Error(`${file.name} cannot be read.`)));
    reader.readAsDataURL(file);
  });
}

export async function readSample({ name, href }: FileLink): Promise<FileInput> {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${name} cannot be read.`);
  return readUpload(new File([await response.blob()], name.slice(name.lastIndexOf('/') + 1)));
}
