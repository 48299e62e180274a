// Ranks figures and outages by how well they explain what someone sees.
import MiniSearch from 'minisearch';
import { termsOf } from './words.ts';

export interface Symptom {
  says: string;
  /** Set the figure up to show it. */
  keys: string;
}

/** A figure or an outage. */
export interface Answer {
  id: string;
  /** Its title and summary. */
  about: string;
  symptoms: Symptom[];
}

export interface Match {
  id: string;
  /** The nearest, unless only the title or summary matched. */
  symptom?: Symptom;
}

const MOST_MATCHES = 6;
const ABOUT_WEIGHT = 0.6;
const LEAST_SHARE_OF_BEST = 0.2;

function indexOf(texts: { id: string | number; text: string }[]): MiniSearch {
  const index = new MiniSearch({
    fields: ['text'],
    tokenize: termsOf,
    searchOptions: {
      // The last word may be half typed, and a long one mistyped.
      prefix: (term, at, terms) => at === terms.length - 1 && term.length > 2,
      fuzzy: (term) => term.length > 5 && 1,
    },
  });
  index.addAll(texts);
  return index;
}

export function rankerOf(answers: Answer[]): (query: string) => Match[] {
  const lines = answers.flatMap(({ id, about, symptoms }): (Match & { text: string })[] => [
    { id, text: about },
    ...symptoms.map((symptom) => ({ id, symptom, text: symptom.says })),
  ]);
  const byLine = indexOf(lines.map(({ text }, id) => ({ id, text })));
  // A query's words may be spread over several of an answer's lines.
  const byAnswer = indexOf(
    [...Map.groupBy(lines, ({ id }) => id)].map(([id, own]) => ({ id, text: own.map(({ text }) => text).join(' ') })),
  );

  return (query) => {
    const found = byLine.search(query, {
      boostDocument: (line: number) => (lines[line]!.symptom ? 1 : ABOUT_WEIGHT),
    });
    const overall = new Map(byAnswer.search(query).map(({ id, score }) => [id, score]));
    const ranked = [...Map.groupBy(found, ({ id }) => lines[id]!.id)]
      .map(([id, hits]) => ({
        id,
        symptom: hits.map((hit) => lines[hit.id]!.symptom).find(Boolean),
        score: hits[0]!.score + overall.get(id)!,
      }))
      .sort((a, b) => b.score - a.score);
    return ranked.filter(({ score }) => score >= LEAST_SHARE_OF_BEST * ranked[0]!.score).slice(0, MOST_MATCHES);
  };
}
