// A learner answers as they would speak: "about 22 min", "36 threads". The words come off before the number is read.
import { formatPercent } from '#quantities/format.ts';
import { quote, type Reading } from '#contract/values.ts';
import { readAnswer } from './numeric.ts';
import type { NumberQuestion } from './question.ts';

type Asked = Pick<NumberQuestion, 'unit' | 'prompt'>;

const HEDGE = /^(about|around|roughly|approximately|approx\.?|[~≈=])\s*/i;
const COUNTED = ['attempts', 'calls', 'requests', 'times', 'tries'];

function withoutPadding({ unit, prompt }: Asked, typed: string): string {
  let text = typed.trim().replace(HEDGE, '');
  if (/below what/i.test(prompt)) text = text.replace(/^(below|under|<)\s*/i, '');
  if (/above what/i.test(prompt)) text = text.replace(/^(above|over|>)\s*/i, '');
  if (unit === '×') text = text.replace(/^[x×]\s*/i, '');
  // Left in, the comma of "21 min, 36 s" would be read as a decimal one.
  if (unit === 'duration') text = text.replace(/(?<=[a-z])(,? and |,)\s*(?=\d)/gi, ' ');
  return text.replace(/[.!?]$/, '');
}

/** Takes off the things counted, then a word of the question that describes them, as in "259,200 bad requests". */
function shorterForms({ unit, prompt }: Asked, text: string): string[] {
  if (unit !== 'number' && unit !== '/s') return [];
  const known = new Set([...COUNTED, ...prompt.toLowerCase().split(/[^a-z]+/)]);
  const words = text.toLowerCase().split(/\s+/);
  const last = words.at(-1)!;
  const isTime = readAnswer('duration', `1 ${last}`).problem === undefined;
  if (words.length < 2 || !last.endsWith('s') || !known.has(last) || isTime) return [];
  return (known.has(words.at(-2)!) ? [1, 2] : [1]).map((count) => words.slice(0, -count).join(' '));
}

export function readTypedAnswer(question: Asked, typed: string): Reading<number> {
  const text = withoutPadding(question, typed);
  const readings = [text, ...shorterForms(question, text)].map((form) => readAnswer(question.unit, form));
  const reading = readings.find(({ problem }) => problem === undefined) ?? readings[0]!;
  if (reading.problem !== undefined) return reading;
  // The first answer is the one that a teacher sees, so a share written as a fraction is asked about, and not marked.
  const { value } = reading;
  if (question.unit !== '%' || value === 0 || value >= 1 || /%|percent/i.test(text)) return reading;
  const [small, large] = [value, value * 100].map((percent) => formatPercent(percent));
  return { problem: `${quote(text)} could mean ${small} or ${large}. Type the one you mean, with its % sign.` };
}
