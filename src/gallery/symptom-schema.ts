// The shape of content/symptoms/<slug>.yaml: what someone sees, in their own words, when they need this text.
import { z } from 'astro/zod';

const Phrases = z.array(z.string()).min(1);

/** An outage has a list. A chapter or a case has a list for each figure, under its link. */
export const SymptomFile = z.union([Phrases, z.record(z.string(), Phrases)]);
