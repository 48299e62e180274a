// The shapes of a chapter's front matter, a source and a term. docs/authoring.md explains each field.
import { z } from 'astro/zod';

export const FrontMatter = z.strictObject({
  title: z.string(),
  question: z.string(),
  part: z.string(),
  order: z.int().min(1),
});
export type FrontMatter = z.output<typeof FrontMatter>;

export const Source = z.strictObject({
  title: z.string(),
  by: z.string(),
  year: z.number().optional(),
  url: z.url().optional(),
  note: z.string().optional(),
});

export const Term = z.strictObject({ term: z.string(), definition: z.string() });
