import { expect, test } from 'vitest';
import { chapters } from '#book/outline.ts';
import { extrasFor } from '#lab/editor/extras.ts';
import { KIND_WORDS } from '#lab/editor/row-words.ts';
import { CALL_PARTS, SERVICE_PARTS } from '#lab/scenario/parts.ts';
import { callRow, serviceRow } from '#lab/scenario/rows.ts';
import { sectionsOf } from '#wayfinding/sections.ts';

test('every part, defence and event links to a section that exists', async () => {
  const sections = await Promise.all(
    chapters.map(async (chapter) => (await sectionsOf(chapter)).map(({ slug }) => `${chapter.slug}#${slug}`)),
  );
  const offered = [
    ...extrasFor(serviceRow({ name: 'api' })),
    ...extrasFor(callRow({ to: 'api' })),
    ...Object.values(KIND_WORDS),
  ];
  const linked = [...SERVICE_PARTS, ...CALL_PARTS, ...offered.filter(({ chapter }) => chapter)];
  expect(linked.map(({ chapter }) => chapter).filter((to) => !sections.flat().includes(to))).toEqual([]);
});
