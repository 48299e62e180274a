// The shape of content/outages/<route>.yaml. docs/authoring.md explains each field.
import { z } from 'astro/zod';
import { Goal } from '#questions/question-schema.ts';

/** Every outage makes a claim of each of these kinds, or says why it cannot. */
const NEEDED_KINDS = ['alone', 'failed', 'worked'] as const;

const Claim = z.strictObject({
  kind: z.enum([...NEEDED_KINDS, 'item', 'other']),
  says: z.string(),
  /** Link keys, to follow the preset. */
  keys: z.string().default(''),
  ends: z.enum(['well', 'down', 'unwell']).optional(),
  goals: z.array(Goal).default([]),
  /** A passing remark, which is checked on the seeds alone. Its page says so. */
  seedsOnly: z.boolean().default(false),
  hangsOn: z.array(z.string()).default([]),
});
export type Claim = z.output<typeof Claim>;

export const Dossier = z
  .strictObject({
    /** If that is before the day on which the run starts. */
    began: z.coerce.date().optional(),
    lasted: z.string(),
    /** Link keys for the picture on its card. */
    card: z.string().default(''),
    adds: z.array(z.string()).min(1),
    claims: z.array(Claim.refine(({ ends, goals }) => ends || goals.length > 0, 'A claim needs "ends" or "goals".')),
    /** What the report says did not end it, each as names of the drill's actions with dots between. */
    failedActions: z.array(z.string()).default([]),
    cannotShow: z.partialRecord(z.enum(NEEDED_KINDS), z.string()).default({}),
  })
  .refine(
    ({ claims, cannotShow }) =>
      NEEDED_KINDS.every((kind) => cannotShow[kind] || claims.some((claim) => claim.kind === kind && !claim.seedsOnly)),
    `Each of ${NEEDED_KINDS.join(', ')} needs a claim, or an entry in "cannotShow".`,
  );
export type Dossier = z.output<typeof Dossier>;
