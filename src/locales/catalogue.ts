import type { en } from './en/index.ts';

/** English defines the messages; a language that lacks one does not compile. */
export type Catalogue = typeof en;
