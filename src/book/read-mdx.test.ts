import { expect, test } from 'vitest';
import { readMdx } from './read-mdx.ts';

test('components are found in order under their headings, and not in code or comments', () => {
  const { tags } = readMdx(`<Predict id="first" />

## The \`p99\` *lies*

Text.<Note>A <Term id='knee'>knee</Term> and \`<Cite id="code" />\`.</Note> {/* <Cite id="comment" /> */}

\`\`\`md
## Not a heading
<Figure widget="fenced" />
\`\`\`

<Figure
  widget="knee"
  caption="Load > capacity"
/>
`);
  expect(tags).toEqual([
    { component: 'Predict', attributes: { id: 'first' }, section: undefined },
    { component: 'Note', attributes: {}, section: 'The p99 lies' },
    { component: 'Term', attributes: { id: 'knee' }, section: 'The p99 lies' },
    { component: 'Figure', attributes: { widget: 'knee', caption: 'Load > capacity' }, section: 'The p99 lies' },
  ]);
});

test('markup is not counted as words', () => {
  expect(readMdx('## One two\n\n- [three](/w/) <Num of="a b c" show="d" /><Cite id="e" />').wordCount).toBe(4);
});
