import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, extname, join } from 'node:path';
import type { FileLink } from './protocol.ts';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('#package'));
const STATIC = join(PACKAGE_ROOT, 'src/playground/page/static');
const SCRIPTS = join(PACKAGE_ROOT, 'dist/src/playground/page/client');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** Every file that may be served, by its address. No path is ever built from a request. */
export async function listAssets(samples: string[]): Promise<Map<string, string>> {
  const assets = new Map([['/', join(STATIC, 'index.html')]]);
  for (const folder of [STATIC, SCRIPTS]) {
    for (const name of await readdir(folder)) assets.set(`/${name}`, join(folder, name));
  }
  for (const path of samples) assets.set(sampleLink(path).href, path);
  return assets;
}

export function sampleLink(path: string): FileLink {
  const parts = [basename(dirname(path)), basename(path)];
  return { name: parts.join('/'), href: `/shipped/${parts.map(encodeURIComponent).join('/')}` };
}

export function contentType(path: string): string {
  return CONTENT_TYPES[extname(path)] ?? 'text/plain; charset=utf-8';
}
