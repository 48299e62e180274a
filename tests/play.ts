// Runs a link in a test, by the same path as a page.
import { runAhead } from '#run/build-time.ts';

/** The first run of a link: its params, result, finding, metrics, table, notices and listings. */
export async function play(link) {
  return (await runAhead(link)).evaluation.a;
}

/** The same link under seeds 1 to `count`. */
export function overSeeds(link, count = 5) {
  const joint = link.includes('#') ? '&' : '#';
  return Promise.all(Array.from({ length: count }, (_, index) => play(`${link}${joint}seed=${index + 1}`)));
}

/** A table's row, by its first column. */
export function rowOf(run, name) {
  return run.table.find((row) => String(Object.values(row)[0]) === String(name));
}
