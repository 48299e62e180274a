// content/plans/: a timetable over the book's own figures and questions.
import * as v from 'valibot';
import { chapters } from '#book/outline.ts';
import { readYaml, idOf } from '#book/yaml-content.ts';
import type { Catalogue } from './slide.ts';

const Minutes = v.pipe(v.number(), v.integer(), v.minValue(1));

const PartShape = v.strictObject({
  title: v.string(),
  minutes: Minutes,
  /** What happens. */
  do: v.string(),
  ask: v.optional(v.array(v.string()), []),
  /** Chapters to read, by slug. Their reading time must fit. */
  read: v.optional(v.array(v.string()), []),
  show: v.optional(
    v.array(v.union([v.strictObject({ figure: v.string() }), v.strictObject({ question: v.string() })])),
    [],
  ),
  /** A page that the learners open. */
  open: v.optional(v.strictObject({ title: v.string(), path: v.pipe(v.string(), v.startsWith('/')) })),
});

const PlanShape = v.strictObject({
  title: v.string(),
  summary: v.string(),
  minutes: Minutes,
  /** Learners work alone, so the parts have no clock times. */
  selfPaced: v.optional(v.boolean(), false),
  aims: v.pipe(v.array(v.string()), v.minLength(1)),
  before: v.array(v.string()),
  parts: v.pipe(v.array(PartShape), v.minLength(1)),
  misconceptions: v.array(v.strictObject({ belief: v.string(), answer: v.string() })),
});

export type Part = v.InferOutput<typeof PartShape> & { startMinute: number };
export type Plan = Omit<v.InferOutput<typeof PlanShape>, 'parts'> & { id: string; parts: Part[] };

const files = import.meta.glob<string>('/content/plans/*.yaml', { query: '?raw', import: 'default', eager: true });

const minutesOf = (timed: { minutes: number }[]): number => timed.reduce((total, { minutes }) => total + minutes, 0);

function faultsOf({ title, minutes, read, show }: Part, catalogue: Catalogue): string[] {
  const readMinutes = minutesOf(chapters.filter(({ slug }) => read.includes(slug)));
  const unknown = [
    ...read.filter((slug) => !chapters.some((chapter) => chapter.slug === slug)).map((slug) => `chapter "${slug}"`),
    ...show.flatMap((entry) => {
      if ('figure' in entry) return Object.hasOwn(catalogue.figures, entry.figure) ? [] : `figure "${entry.figure}"`;
      return Object.hasOwn(catalogue.questions, entry.question) ? [] : `question "${entry.question}"`;
    }),
  ];
  return [
    ...unknown.map((name) => `"${title}" names the ${name}, which the book does not have.`),
    ...(readMinutes > minutes ? [`"${title}" has ${minutes} minutes for ${readMinutes} minutes of reading.`] : []),
  ];
}

export function readPlan(path: string, text: string, catalogue: Catalogue): Plan {
  const plan = readYaml(path, text, PlanShape);
  const id = idOf(path);
  const parts = plan.parts.map((part, index) => ({ ...part, startMinute: minutesOf(plan.parts.slice(0, index)) }));
  const faults = parts.flatMap((part) => faultsOf(part, catalogue));
  if (minutesOf(parts) !== plan.minutes)
    faults.push(`Its parts take ${minutesOf(parts)} minutes, and it promises ${plan.minutes}.`);
  if (id === 'own' || chapters.some(({ slug }) => slug === id))
    faults.push(`Other slides are called "${id}". Rename it.`);
  if (faults.length > 0) throw new Error(`${path.slice(1)} is not valid:\n${faults.join('\n')}`);
  return { ...plan, id, parts };
}

/** The shortest first. */
export function readPlans(catalogue: Catalogue): Plan[] {
  return Object.entries(files)
    .map(([path, text]) => readPlan(path, text, catalogue))
    .sort((a, b) => a.minutes - b.minutes);
}

/** Such as "0:25 to 0:40", or "90 min" in a plan with no clock. */
export function timeOf(plan: Plan, { startMinute, minutes }: Part): string {
  const clock = (minute: number): string => `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
  return plan.selfPaced ? `${minutes} min` : `${clock(startMinute)} to ${clock(startMinute + minutes)}`;
}
