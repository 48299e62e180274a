// What happens when a reader gives a figure files, or takes them back.
import { MAX_FILE_BYTES, tooLarge } from '#importers/file-limits.ts';
import { defaultsOf, type Values } from '#contract/params.ts';
import type { FigureState } from '../state/figure-state.svelte.ts';
import { forgetFiles } from './file-store.ts';
import { hasOwnData, missingNames, namesNotIn, quoteNames, readingOf, readingParams } from '#link/own-data.ts';
import { HEAD_BYTES, readHeading } from '#link/saved-file.ts';

const namesOf = (files: readonly File[]): string[] => files.map(({ name }) => name);

/** Gives up on the files that are asked for, or on the data in the link. */
export function goWithout(figure: FigureState): void {
  const { card, home, setting } = figure;
  if (hasOwnData(home)) {
    // The sender's words are about the sender's data, so no sample is ever shown under them.
    if (setting.title === home.title) figure.update({ title: '', note: '' });
    if (home.data === null) figure.comeFrom('');
  }
  use(figure, [], defaultsOf(readingParams(card)), []);
}

function removeFiles(figure: FigureState): void {
  const { card, home, upload } = figure;
  if (upload) void forgetFiles(upload.key);
  if (home.data === null && hasOwnData(home)) return use(figure, [], readingOf(card, home.params), home.fileNames);
  goWithout(figure);
}

/** No files means back to the sample, or to asking for those that the link names. */
export function takeFiles(figure: FigureState, given: File[]): void {
  const large = given.find(({ size }) => size > MAX_FILE_BYTES);
  if (large) return figure.refuse(tooLarge(large.name).message);
  if (given.length === 0) return removeFiles(figure);

  const { card, home, setting, upload, missing } = figure;
  const areAmong = (names: string[]): boolean => namesNotIn(namesOf(given), names).length === 0;
  // A link's two files may be given one at a time.
  if (areAmong(missing)) return use(figure, [...(upload?.files ?? []), ...given], {}, setting.fileNames);
  if (home.data === null && areAmong(home.fileNames))
    return use(figure, given, readingOf(card, home.params), home.fileNames);
  // What was said about one file would misread the next. Choices that came in a link wait for their file.
  use(figure, given, upload || setting.data ? defaultsOf(readingParams(card)) : {}, []);
}

/** As `takeFiles`, for files that may be a copy which was saved with a link. */
export async function openFiles(figure: FigureState, files: File[]): Promise<void> {
  const [file] = files as [File];
  // A file that cannot be read, such as a folder, is refused by the run.
  const start = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer());
  const heading = readHeading(figure.card, new Uint8Array(start));
  if (!heading || files.length > 1 || file.size > MAX_FILE_BYTES) return takeFiles(figure, files);
  use(figure, [new File([file.slice(heading.bytes)], file.name)], heading.reading, []);
  if (namesNotIn(heading.standsFor, figure.home.fileNames).length === 0) figure.fileNotice = null;
}

/** Any of `wanted` that is not among the files is asked for next. */
function use(figure: FigureState, files: File[], reading: Values, wanted: string[]): void {
  const [names, asked] = [namesOf(files), figure.home.fileNames];
  figure.useFiles(files, reading, missingNames(wanted, files).length > 0 ? wanted : names);
  // The sender's title may stand over the result, so a reader is told when that is of other data.
  figure.fileNotice =
    asked.length > 0 && namesNotIn(names, asked).length > 0
      ? `The link was made with ${quoteNames(asked)}. This result is from ${quoteNames(names)}.`
      : null;
}
