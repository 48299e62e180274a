// Whether an answer is right, and what to say about it.
import { knownMistake, showAnswer } from './numeric.ts';
import type { Attempt } from '#progress/entry.ts';
import type { Question } from './question.ts';

export type Answer = Omit<Attempt, 'atMs'>;

const NEAR_RATIO = 1.25;

/** Null if there is nothing to say, as when the question has changed since the answer was stored. */
export function feedbackOn(
  question: Question,
  { kind, answer, right }: Answer,
): { verdict: string; why: string } | null {
  if (kind !== question.kind) return null;
  const isPrediction = question.role === 'prediction';
  const verdict = right ? 'Right.' : 'Not quite.';
  if (question.kind === 'choice') {
    const option = question.options.find(({ text }) => text === answer);
    return option ? { verdict, why: option.why } : null;
  }
  if (question.kind === 'challenge') return right ? { verdict: 'Solved.', why: question.worked } : null;
  if (question.kind === 'sketch')
    return { verdict: right ? 'Close.' : 'The run went another way.', why: question.worked };

  const value = answer as number;
  if (right) return { verdict, why: question.worked };
  const isNear = value * NEAR_RATIO > question.answer && value < question.answer * NEAR_RATIO && question.unit !== '%';
  const direction = `${showAnswer(question.unit, value)} is ${isNear ? 'a little ' : ''}too ${value > question.answer ? 'high' : 'low'}.`;
  const why = knownMistake(question, value)?.why ?? direction;
  return { verdict, why: isPrediction ? `${why} ${question.worked}` : why };
}
