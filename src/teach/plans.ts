// Checks content/plans/ against the book, and gives each part its time.
import { getCollection } from 'astro:content';
import { chapters } from '#book/outline.ts';
import type { Item } from './lesson/items.ts';
import { itemOf } from './lesson/to-slides.ts';
import { outageDrills } from './own/drill-link.ts';
import type { WrittenPlan } from './plan-schema.ts';
import type { Catalogue } from './slide.ts';

export type Part = WrittenPlan['parts'][number] & { startMinute: number };
export type Plan = Omit<WrittenPlan, 'parts'> & { id: string; parts: Part[] };

const minutesOf = (timed: { minutes: number }[]): number => timed.reduce((total, { minutes }) => total + minutes, 0);

function faultsOf({ title, minutes, read, show }: Part, catalogue: Catalogue): string[] {
  const readMinutes = minutesOf(chapters.filter(({ slug }) => read.includes(slug)));
  const unknown = [
    ...read.filter((slug) => !chapters.some((chapter) => chapter.slug === slug)).map((slug) => `chapter "${slug}"`),
    ...show.flatMap((entry) => {
      if ('drill' in entry) return outageDrills(catalogue).has(entry.drill) ? [] : `drill "${entry.drill}"`;
      if ('figure' in entry) return Object.hasOwn(catalogue.figures, entry.figure) ? [] : `figure "${entry.figure}"`;
      return Object.hasOwn(catalogue.questions, entry.question) ? [] : `question "${entry.question}"`;
    }),
  ];
  return [
    ...unknown.map((name) => `"${title}" names the ${name}, which the book does not have.`),
    ...(readMinutes > minutes ? [`"${title}" has ${minutes} minutes for ${readMinutes} minutes of reading.`] : []),
  ];
}

export function readPlan(id: string, plan: WrittenPlan, catalogue: Catalogue): Plan {
  const parts = plan.parts.map((part, index) => ({ ...part, startMinute: minutesOf(plan.parts.slice(0, index)) }));
  const faults = parts.flatMap((part) => faultsOf(part, catalogue));
  if (minutesOf(parts) !== plan.minutes)
    faults.push(`Its parts take ${minutesOf(parts)} minutes, and it promises ${plan.minutes}.`);
  if (id === 'own' || chapters.some(({ slug }) => slug === id))
    faults.push(`Other slides are called "${id}". Rename it.`);
  if (faults.length > 0) throw new Error(`content/plans/${id}.yaml is not valid:\n${faults.join('\n')}`);
  return { ...plan, id, parts };
}

/** The shortest first. */
export async function readPlans(catalogue: Catalogue): Promise<Plan[]> {
  const entries = await getCollection('plans');
  return entries
    .map(({ id, data }) => readPlan(id, data, catalogue))
    .sort((a, b) => a.minutes - b.minutes || a.title.localeCompare(b.title));
}

export const shownItem = (entry: Part['show'][number], catalogue: Catalogue): Item =>
  'drill' in entry ? outageDrills(catalogue).get(entry.drill)! : itemOf(entry);

/** Such as "0:25 to 0:40", or "90 min" in a plan with no clock. */
export function timeOf(plan: Plan, { startMinute, minutes }: Part): string {
  const clock = (minute: number): string => `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
  return plan.selfPaced ? `${minutes} min` : `${clock(startMinute)} to ${clock(startMinute + minutes)}`;
}
