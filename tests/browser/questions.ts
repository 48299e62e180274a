// What the tests of questions and of progress share.
import { button, expect } from './book.ts';

export const NINES = 'chapters/counting-nines/';

export const question = (page, id) => page.locator(`#question-${id}`);

export async function predict(page, id, option) {
  await button(question(page, id), option).click();
  await expect(button(question(page, id), option)).toHaveAttribute('aria-pressed', 'true');
}
