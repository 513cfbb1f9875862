import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { splitOptions } from '../../src/playground/page/client/commands.ts';
import { type Block, type Inline, parseMarkdown } from '../../src/playground/page/client/markdown.ts';
import { formatTime } from '../../src/playground/page/client/timestamps.ts';

/** The tree on one line, as `kind(contents)`. */
function outline(node: Block | Inline): string {
  if (node.kind === 'text') return node.text;
  if (node.kind === 'time') return `time(${node.seconds}${node.format})`;
  if ('text' in node) return `${node.kind}(${node.text})`;
  const children: (Block | Inline)[] = 'blocks' in node ? node.blocks : node.children;
  const kind = node.kind === 'item' ? `${node.depth}${node.marker}` : node.kind;
  return `${kind}(${children.map(outline).join('')})`;
}

describe('markdown', () => {
  test.each([
    ['# A\n## B\n### C\n#### D', 'h1(A)h2(B)h3(C)line(#### D)'],
    ['#hash\n-# small', 'line(#hash)subtext(small)'],
    ['**b** *i* _i_ __u__ ~~s~~ ||x||', 'line(strong(b) em(i) em(i) u(u) s(s) spoiler(x))'],
    ['***both*** **a *b* c**', 'line(strong(em(both)) strong(a em(b) c))'],
    ['**two\nlines**', 'line(strong(two\nlines))'],
    ['snake_case_name 2 * 3 * 4', 'line(snake_case_name 2 * 3 * 4)'],
    ['`_ A _   _ L _`', 'line(code(_ A _   _ L _))'],
    ['``a`b``', 'line(code(a`b))'],
    ['\\*\\*a\\*\\* \\\\ \\n **b\\***', 'line(**a** \\ \\n strong(b*))'],
    ['\\# a\n\\- b\n1\\. c\n\\> d', 'line(# a\n- b\n1. c\n> d)'],
    ['> a\n> # b\nc', 'quote(line(a)h1(b))line(c)'],
    ['>>> a\n> b', 'quote(line(a)line(> b))'],
    ['- a\n  * b\n2. c', '0•(a)1•(b)02.(c)'],
    ['a\n\n# b', 'line(a\n)h1(b)'],
    ['a\n```\n⬛ *x*\n# y\n```\nb', 'line(a)fence(⬛ *x*\n# y)line(b)'],
    ['```text\n a\n```', 'fence( a)'],
    ['```\n```x', 'fence(\n)line(x)'],
    ['<t:60:R> <t:60> <t:x>', 'line(time(60R) time(60) <t:x>)'],
    ['<@1> <#2> </maze new:3>', 'line(user(1) channel(2) command(maze new))'],
    ['[a](https://example.com) [b](javascript:alert(1))', 'line(link(a) [b](javascript:alert(1)))'],
    ['<img src=x> **كلمة**', 'line(<img src=x> strong(كلمة))'],
  ])('%j', (source, expected) => {
    expect(parseMarkdown(source).map(outline).join('')).toBe(expected);
  });

  const marks = fc.constantFrom(...'*_~|`\\#->1.[]()<@: \n\ra😀', '```', '-# ', '> ');

  test('any text is read to its end, and keeps its letters', () => {
    const emoji = (text: string) => text.match(/😀/gu)?.length;
    fc.assert(
      fc.property(fc.string({ unit: marks, maxLength: 40 }), (source) => {
        expect(emoji(parseMarkdown(source).map(outline).join(''))).toBe(emoji(source));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('escaped text comes back as it was', () => {
    fc.assert(
      fc.property(fc.string({ unit: marks, minLength: 1 }), (text) => {
        const escaped = text.replaceAll(/[^\w\s]|_/gu, '\\$&');
        expect(parseMarkdown(`${escaped}.`).map(outline).join('')).toBe(`line(${text}.)`);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test.each([
  [300, 'in 5 minutes'],
  [-7200, '2 hours ago'],
  [20, 'in 20 seconds'],
])('a time %i seconds ahead reads "%s"', (seconds, expected) => {
  expect(formatTime(new Date(seconds * 1000), 'R', 0)).toBe(expected);
});

test.each([
  ['small', 'small', {}],
  ['small fog:true', 'small', { fog: 'true' }],
  ['seed: two words size:huge', '', { seed: 'two words', size: 'huge' }],
  ['12:30 befog:x', '12:30 befog:x', {}],
])('options typed as %j', (text, lead, named) => {
  expect(splitOptions(text, ['size', 'fog', 'seed'])).toEqual({ lead, named: Object.entries(named) });
});
