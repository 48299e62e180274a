// The book's structure, read from the chapters' source, so that no list has to be kept by hand.
import { getCollection, type CollectionEntry } from 'astro:content';
import { readMdx, type Reading, type Tag } from './read-mdx.ts';
import type { FrontMatter } from './schemas.ts';
import { SHELVES, type Shelf } from './shelves.ts';

export interface FigureTag {
  widget: string;
  preset?: string;
  /** Link keys that adjust the preset. */
  keys?: string;
  /** Needed only where the book shows one preset twice. */
  name?: string;
  /** Parameter names, separated by spaces. */
  controls?: string;
  caption?: string;
  /** "off" leaves out the widget's panel and file picker. */
  panel?: 'off';
}

export interface PlacedFigure extends FigureTag {
  name: string;
  link: string;
  /** Such as "7.2". */
  number: string;
  /** The heading that it stands under. */
  section: string;
}

/** A text on any shelf. */
export interface Chapter extends FrontMatter, Pick<Reading, 'tags' | 'points'> {
  slug: string;
  shelf: Shelf;
  path: string;
  /** "7" or "A". */
  numeral: string;
  /** "Chapter 7" or "Case A". */
  label: string;
  minutes: number;
  figures: PlacedFigure[];
  citations: string[];
  terms: string[];
  entry: CollectionEntry<'chapters'>;
}

const WORDS_PER_MINUTE = 220;
const MINUTES_PER_FIGURE = 1;

export function figureName({ name, widget, preset }: FigureTag): string {
  return name ?? (preset ? `${widget}-${preset}` : `${widget}-figure`);
}

export function figureLink({ widget, preset, keys }: FigureTag): string {
  return `${widget}#${[preset && `preset=${preset}`, keys].filter(Boolean).join('&')}`;
}

/** Puts the file or the question at fault before an error's message. */
export function blaming(place: string): (error: Error) => never {
  return (error) => {
    throw new Error(`${place}: ${error.message}`, { cause: error });
  };
}

export const tagsOf = ({ tags }: Pick<Reading, 'tags'>, name: string): Tag[] =>
  tags.filter(({ component }) => component === name);

async function readChapter(entry: CollectionEntry<'chapters'>): Promise<Chapter> {
  const [shelf, slug] = entry.id.split('/') as [Shelf, string];
  const { wordCount, ...reading } = readMdx(entry.body ?? '');
  const numeral = SHELVES[shelf].numeral(entry.data.order);
  const figures = tagsOf(reading, 'Figure').map(({ attributes, section = entry.data.title }, index): PlacedFigure => {
    const tag = attributes as unknown as FigureTag;
    return { ...tag, name: figureName(tag), link: figureLink(tag), number: `${numeral}.${index + 1}`, section };
  });
  const idsOf = (name: string): string[] => [...new Set(tagsOf(reading, name).map(({ attributes }) => attributes.id!))];
  return {
    ...entry.data,
    ...reading,
    slug,
    shelf,
    path: `/${entry.id}/`,
    numeral,
    label: `${SHELVES[shelf].noun} ${numeral}`,
    minutes: Math.round(wordCount / WORDS_PER_MINUTE + figures.length * MINUTES_PER_FIGURE),
    figures,
    citations: idsOf('Cite'),
    terms: idsOf('Term'),
    entry,
  };
}

async function readChapters(): Promise<Chapter[]> {
  const entries = await getCollection('chapters');
  const read = await Promise.all(entries.map((entry) => readChapter(entry).catch(blaming(entry.filePath!))));
  // Questions and slides know a text by its slug, and figures and exercises are numbered from its numeral.
  for (const key of ['slug', 'numeral'] as const)
    for (const [value, [first, second]] of Map.groupBy(read, (chapter) => chapter[key]))
      if (second) throw new Error(`${first!.entry.filePath} and ${second.entry.filePath} share the ${key} "${value}".`);
  const shelves = Object.keys(SHELVES);
  return read.sort((a, b) => shelves.indexOf(a.shelf) - shelves.indexOf(b.shelf) || a.order - b.order);
}

/** In reading order. */
export const chapters: Chapter[] = await readChapters();

/** What follows the last text. */
export const DRILL = { path: '/drill/', label: 'To finish', title: 'The on-call drill' };

/** A source's number is its place here, the same on every page. */
export const citedSources: string[] = [...new Set(chapters.flatMap((chapter) => chapter.citations))];

export function findFigure(name: string): PlacedFigure | undefined {
  const found = chapters.flatMap((chapter) => chapter.figures).filter((figure) => figure.name === name);
  if (found.length > 1) throw new Error(`Two figures are called "${name}". Give one a name="…" of its own.`);
  return found[0];
}

export function requireFigure(name: string): PlacedFigure {
  const figure = findFigure(name);
  if (!figure)
    throw new Error(`No figure is called "${name}". A figure's name is its widget and preset, joined by a hyphen.`);
  return figure;
}

/** The chapter that explains a widget: the one that shows it most. */
export function homeOf(widget: string): Chapter | undefined {
  const uses = (chapter: Chapter): number => chapter.figures.filter((figure) => figure.widget === widget).length;
  return chapters.filter(uses).sort((a, b) => uses(b) - uses(a))[0];
}
