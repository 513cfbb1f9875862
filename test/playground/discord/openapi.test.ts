import { describe, expect, test } from 'vitest';
import { hasOpenApi, openApiProblems } from '../../support/openapi.ts';
import { button, row, text, v2 } from './scene.ts';

describe.skipIf(!hasOpenApi)("Discord's OpenAPI file (named by DISCORD_OPENAPI)", () => {
  const callback = '/interactions/1/token/callback';
  const original = '/webhooks/1/token/messages/@original';

  test.each<[string, string, (size: number) => unknown, number]>([
    ['POST', callback, (size) => ({ type: 4, data: { content: 'x'.repeat(size) } }), 2000],
    ['POST', callback, (size) => ({ type: 7, data: v2(row(button('x'.repeat(size)))) }), 80],
    ['PATCH', original, (size) => v2(text('x'.repeat(size))), 4000],
    ['PUT', '/applications/1/commands', (size) => [{ name: 'x'.repeat(size), description: 'd' }], 32],
  ])('catches a bad body in %s %s', (method, path, make, limit) => {
    expect(openApiProblems([{ method, path, body: make(limit) }])).toEqual([]);
    expect(openApiProblems([{ method, path, body: make(limit + 1) }])).toEqual([
      expect.stringContaining(`more than ${limit} characters`),
    ]);
  });

  test('catches an unknown operation', () => {
    expect(openApiProblems([{ method: 'PUT', path: callback, body: {} }])).toHaveLength(1);
  });
});
