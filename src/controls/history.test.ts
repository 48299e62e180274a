import { expect, test } from 'vitest';
import { historyFrom, redone, typingStep, undone, withChange } from './history.ts';

const typed = (...texts) =>
  texts.reduce(
    (history, text) => withChange(history, text, typingStep('notes', history.present, text)),
    historyFrom(''),
  );

test('a run of letters is one step, and text that is typed over or rubbed out can be had back', () => {
  expect(typed('a', 'ab', 'abc').past).toEqual(['']);
  expect(typed('a', 'ab', 'abc', 'x').past).toEqual(['', 'abc']);
  expect(typed('a', 'ab', 'a', '', 'x').past).toEqual(['', 'ab', '']);
});

test('what is undone can be redone, until the next change, which is a step of its own', () => {
  const history = typed('a', 'a paste');
  expect(redone(redone(undone(undone(history))))).toEqual(history);
  expect(withChange(undone(history), 'ab', 'notes 1')).toMatchObject({ past: ['', 'a'], present: 'ab', future: [] });
});
