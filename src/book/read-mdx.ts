// All that the book needs to know of a text before it is rendered, from one reading of its syntax tree.
import { mdxToMdast, type MdastNode } from 'satteri';

/** One use of a component. */
export interface Tag {
  component: string;
  /** Only the quoted ones. */
  attributes: Record<string, string>;
  /** The heading that it stands under. */
  section: string | undefined;
}

/** Plain words, and the attributes of each `<Num>` among them. */
export type Sentence = (string | Tag['attributes'])[];

export interface Reading {
  tags: Tag[];
  wordCount: number;
  /** The items or paragraphs under "What to remember". */
  points: Sentence[];
}

type Element = Extract<MdastNode, { type: 'mdxJsxFlowElement' | 'mdxJsxTextElement' }>;

const POINTS_HEADING = 'What to remember';

const isElement = (node: MdastNode): node is Element => 'attributes' in node && node.type.startsWith('mdxJsx');
const isCalled = (node: MdastNode, name: string): boolean => isElement(node) && node.name === name;
const childrenOf = (node: MdastNode): MdastNode[] => ('children' in node ? node.children : []);
const descend = (node: MdastNode): MdastNode[] => [node, ...childrenOf(node).flatMap(descend)];
const textOf = (node: MdastNode): string =>
  node.type === 'text' || node.type === 'inlineCode' || node.type === 'code' ? node.value : '';

function attributesOf({ attributes }: Element): Tag['attributes'] {
  return Object.fromEntries(
    attributes.flatMap((each) => ('name' in each && typeof each.value === 'string' ? [[each.name, each.value]] : [])),
  );
}

/** A quoted number takes as long to read as a word, and so does the step to a table's next cell. */
function wordsIn(node: MdastNode): number {
  return isCalled(node, 'Num') || node.type === 'tableCell' ? 1 : (textOf(node).match(/\S+/g)?.length ?? 0);
}

function sentenceOf(node: MdastNode): Sentence {
  if (isElement(node) && node.name === 'Num') return [attributesOf(node)];
  if (isCalled(node, 'Note')) return [];
  return [textOf(node), ...childrenOf(node).flatMap(sentenceOf)];
}

export function readMdx(body: string): Reading {
  const reading: Reading = { tags: [], wordCount: 0, points: [] };
  let section: string | undefined;
  for (const node of descend(mdxToMdast(body))) {
    if (node.type === 'heading' && node.depth === 2) section = descend(node).map(textOf).join('');
    if (node.type === 'paragraph' && section === POINTS_HEADING) reading.points.push(sentenceOf(node));
    if (isElement(node)) reading.tags.push({ component: node.name ?? '', attributes: attributesOf(node), section });
    reading.wordCount += wordsIn(node);
  }
  return reading;
}
