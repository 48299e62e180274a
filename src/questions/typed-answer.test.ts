import { expect, test } from 'vitest';
import { readTypedAnswer } from './typed-answer.ts';

const prompt = 'Each of its threads takes 45 ms, for 20 seconds. How many bad queries? Below what load?';
const read = (unit, typed) => readTypedAnswer({ unit, prompt }, typed);

test.each([
  [
    'duration',
    1_296_000,
    ['about 21.6 min', '~21.6m', '≈21,6 min.', '21 min, 36 s', '21 minutes and 36 seconds', '21:36'],
  ],
  ['number', 36, ['36 threads', '= 36', '36 times', 'Roughly 36 bad queries.']],
  ['number', 260_000, ['260,000 requests', '0.26 million queries', '260k bad requests']],
  ['/s', 400, ['below 400', '<400/s', '400 requests', '24,000 requests a minute']],
  ['×', 3.36, ['x3.36', '3.36 times']],
  ['%', 0.5, ['0.5%', 'about 0.5 percent']],
])('a %s of %d is read as people write it', (unit, value, forms) => {
  expect(forms.map((typed) => read(unit, typed).value)).toEqual(forms.map(() => value));
});

test.each([
  ['number', ['36 ms', '36 seconds', '2 hundreds', '2 hundred threads', 'threads', 'over 36', 'about', '']],
  ['%', ['3 nines']],
  ['duration', ['about 22', '21:6']],
])('words that could change a %s are refused', (unit, forms) => {
  expect(forms.filter((typed) => read(unit, typed).problem === undefined)).toEqual([]);
});

test('a fraction given for a percentage is asked about', () => {
  expect(read('%', '0.997').problem).toContain('could mean 0.997% or 99.7%');
});
