import { glob, type Loader } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { FrontMatter, Source, Term } from '#book/schemas.ts';
import { SHELVES } from '#book/shelves.ts';
import { SymptomFile } from '#gallery/symptom-schema.ts';
import { Dossier } from '#outages/dossier-schema.ts';
import { QuestionFile } from '#questions/question-schema.ts';
import { PlanFile } from '#teach/plan-schema.ts';

/** Astro would skip an unchanged file even after its schema had changed, since the schemas are not in this one. */
function uncachedGlob(base: string, pattern: string | string[] = '*.yaml'): Loader {
  const { name, load } = glob({ base, pattern });
  return {
    name,
    load(context) {
      context.store.clear();
      return load(context);
    },
  };
}

const texts = Object.keys(SHELVES).map((shelf) => `${shelf}/*.mdx`);

export const collections = {
  chapters: defineCollection({ loader: uncachedGlob('content', texts), schema: FrontMatter }),
  dossiers: defineCollection({ loader: uncachedGlob('content/outages'), schema: Dossier }),
  glossary: defineCollection({ loader: uncachedGlob('content/glossary'), schema: Term }),
  sources: defineCollection({ loader: uncachedGlob('content/sources'), schema: Source }),
  questions: defineCollection({ loader: uncachedGlob('content/questions'), schema: QuestionFile }),
  symptoms: defineCollection({ loader: uncachedGlob('content/symptoms'), schema: SymptomFile }),
  plans: defineCollection({ loader: uncachedGlob('content/plans'), schema: PlanFile }),
};
