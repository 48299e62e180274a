import { changeWords } from './challenge.ts';
import { showAnswer } from './numeric.ts';
import type { Question } from './question.ts';

/** The wrong answers that the author foresaw. */
export function mistakesOf(question: Question): { text: string; why: string }[] {
  if (question.kind === 'choice') return question.options.filter(({ correct }) => !correct);
  if (question.kind !== 'number') return [];
  return question.wrong.map(({ answer, why }) => ({ text: showAnswer(question.unit, answer), why }));
}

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
