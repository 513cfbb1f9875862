import { z } from 'zod';
import { invalid } from '../errors.ts';

/** Discord counts code points, where `length` counts UTF-16 units. */
export function lengthOf(value: string): number {
  return value.length - (value.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}

export function totalLength(values: string[]): number {
  return lengthOf(values.join(''));
}

export function text(min: number, max: number): z.ZodString {
  return z.string().refine((value) => {
    const length = lengthOf(value);
    return length >= min && length <= max;
  }, `Must be between ${min} and ${max} in length.`);
}

/** For the fields that Discord trims before it measures them. */
export function trimmed(min: number, max: number): z.ZodType<string> {
  return z.string().trim().pipe(text(min, max));
}

export function distinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** Returns a copy without unknown fields, which Discord drops too. */
export function parse<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalid(issue?.path.join('.') ?? '', issue?.message ?? 'Invalid.');
}
