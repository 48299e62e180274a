// The shape of content/plans/<id>.yaml: a timetable over the book's own figures, questions and drills.
import { z } from 'astro/zod';
import { Misconceptions } from '#questions/question-schema.ts';

const Minutes = z.int().min(1);

const Part = z.strictObject({
  title: z.string(),
  minutes: Minutes,
  /** What happens. */
  do: z.string(),
  /** What the room reads on the part's first slide. */
  points: z.array(z.string()).default([]),
  ask: z.array(z.string()).default([]),
  /** Chapters to read, by slug. Their reading time must fit. */
  read: z.array(z.string()).default([]),
  show: z
    .array(
      z.union([
        z.strictObject({ figure: z.string() }),
        z.strictObject({ question: z.string() }),
        /** An outage to play, by slug. */
        z.strictObject({ drill: z.string() }),
      ]),
    )
    .default([]),
  /** A page that the learners open. */
  open: z.strictObject({ title: z.string(), path: z.string().startsWith('/') }).optional(),
});

export const PlanFile = z.strictObject({
  title: z.string(),
  summary: z.string(),
  minutes: Minutes,
  /** Learners work alone, so the parts have no clock times. */
  selfPaced: z.boolean().default(false),
  aims: z.array(z.string()).min(1),
  before: z.array(z.string()),
  parts: z.array(Part).min(1),
  misconceptions: Misconceptions,
});

export type WrittenPlan = z.output<typeof PlanFile>;
