// The catalogue as JSON, for the pages that meet a lesson only in the browser.
import { withBase } from '#link/address.ts';
import type { Catalogue } from './slide.ts';

export async function fetchCatalogue(): Promise<Catalogue> {
  try {
    return await (await fetch(withBase('/teach/catalogue.json'))).json();
  } catch (cause) {
    throw new Error('The book’s figures could not be loaded. Check the connection and reload the page.', { cause });
  }
}
