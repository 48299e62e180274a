import { changeWords } from './challenge.ts';
import { showAnswer } from './numeric.ts';
import type { Question } from './question.ts';

/** The answer in a few words, and the reasoning. A sketch's answer is its curve, so it has no words. */
export function answerKey(question: Question): { answer: string; worked: string } {
  if (question.kind === 'choice') {
    const { text, why } = question.options.find(({ correct }) => correct)!;
    return { answer: text, worked: why };
  }
  const { worked } = question;
  if (question.kind === 'number') return { answer: showAnswer(question.unit, question.answer), worked };
  return { answer: question.kind === 'sketch' ? '' : changeWords(question, question.solution).join('; '), worked };
}
