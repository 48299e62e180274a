// Gathers what the gallery is searched by: content/symptoms/, the field guide, and each card's own words.
import { getCollection } from 'astro:content';
import { blaming, chapters } from '#book/outline.ts';
import { splitLink } from '#link/link.ts';
import { loadCard, readOwnLink } from '#run/build-time.ts';
import { WIDGET_IDS } from '#run/definitions.ts';
import { OF_A_FLEET } from '#widgets/symptoms/of-a-fleet.ts';
import { OF_A_SERVICE } from '#widgets/symptoms/of-a-service.ts';
import { SYMPTOMS, type SymptomName } from '#widgets/symptoms/symptoms.ts';
import type { Answer } from './rank.ts';

export const EXAMPLES = [
  'pods keep restarting',
  'p99 is high but the mean is fine',
  'CPU is low but requests time out',
  'queue keeps growing',
  '429',
  'still down after rollback',
];

export async function readAnswers(): Promise<Answer[]> {
  const outages = chapters.filter(({ shelf }) => shelf === 'outages');
  const cards = await Promise.all(WIDGET_IDS.map(loadCard));
  const answers = new Map<string, Answer>([
    ...cards.map(
      ({ id, title, summary }) => [id, { id, about: `${title}. ${summary}`, symptoms: [] }] as [string, Answer],
    ),
    ...outages.map(
      ({ slug: id, title, question }) => [id, { id, about: `${title}. ${question}`, symptoms: [] }] as [string, Answer],
    ),
  ]);
  const add = (id: string, keys: string, phrases: string[]): unknown =>
    answers.get(id)!.symptoms.push(...phrases.map((says) => ({ says, keys })));
  async function addFigure(link: string, phrases: string[]): Promise<void> {
    await readOwnLink(link);
    const { id, keys } = splitLink(link);
    add(id, keys, phrases);
  }

  for (const { id, data, filePath } of await getCollection('symptoms')) {
    if (!Array.isArray(data))
      for (const [link, phrases] of Object.entries(data)) await addFigure(link, phrases).catch(blaming(filePath!));
    else if (outages.some(({ slug }) => slug === id)) add(id, '', data);
    else throw new Error(`${filePath}: no outage is called "${id}". Put each list under a figure's link.`);
  }
  for (const [name, { link }] of Object.entries({ ...OF_A_SERVICE, ...OF_A_FLEET }))
    await addFigure(link, [SYMPTOMS[name as SymptomName].title]);
  return [...answers.values()];
}
