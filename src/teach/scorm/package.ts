// Packs a lesson, with the book that it draws on, as a SCORM 1.2 zip.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { eachAtOnce } from '#contract/at-once.ts';
import { withBase } from '#link/address.ts';
import { FILE_LIST } from '#offline/protocol.ts';
import { stepsOf } from '../alone/steps.ts';
import { fetchCatalogue, fetchQuestions } from '../catalogue-file.ts';
import { fileNameOf, withoutNotes, writeLesson, type Lesson } from '../lesson/lesson.ts';
import { requireReady } from '../lesson/readiness.ts';
import { nameOf } from '../lesson/to-slides.ts';
import { MANIFEST_FILE, writeManifest } from './manifest.ts';
import { isPacked, LESSON_FILE, packagePage, packageScript, SCRIPT_FILE } from './packaged-page.ts';
import { requireRoom } from './suspend-data.ts';

const AT_ONCE = 6;

async function fetchFile(path: string): Promise<Uint8Array> {
  try {
    const response = await fetch(withBase(`/${path}`));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(
      `No package was saved, because /${path} could not be fetched (${(cause as Error).message}). Check the connection and try again.`,
      { cause },
    );
  }
}

const fetchText = async (path: string): Promise<string> => new TextDecoder().decode(await fetchFile(path));

async function fetchPage(path: string): Promise<Uint8Array> {
  const html = await fetchText(path);
  if (!html.includes(document.querySelector('meta[name=book-version]')!.outerHTML))
    throw new Error(
      `No package was saved, because /${path} is not from this version of the book. Reload the page and try again.`,
    );
  return strToU8(packagePage(html, path, withBase('/')));
}

/** Rejects at once, before the book is fetched, if the lesson is not ready or its answers would not fit. */
export async function packLesson(
  lesson: Lesson,
  onprogress: (fraction: number) => void,
): Promise<{ name: string; zip: Blob }> {
  const [catalogue, questions] = await Promise.all([fetchCatalogue(), fetchQuestions()]);
  requireReady(lesson, catalogue);
  requireRoom(stepsOf(lesson, catalogue, questions));

  const paths = (JSON.parse(await fetchText(FILE_LIST)) as string[]).filter(isPacked);
  const chunks: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  // One file at a time as it arrives, so that the page stays alive. fflate's workers are blobs, which the policy forbids.
  function add(path: string, bytes: Uint8Array): void {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(bytes, true);
  }
  add(MANIFEST_FILE, strToU8(writeManifest(nameOf(lesson), [...paths, LESSON_FILE, SCRIPT_FILE].sort())));
  add(LESSON_FILE, strToU8(writeLesson(withoutNotes(lesson))));
  add(SCRIPT_FILE, strToU8(packageScript()));
  let done = 0;
  await eachAtOnce(paths, AT_ONCE, async (path) => {
    add(path, await (path.endsWith('.html') ? fetchPage(path) : fetchFile(path)));
    onprogress(++done / paths.length);
  });
  zip.end();
  return { name: `${fileNameOf(lesson)}.scorm.zip`, zip: new Blob(chunks) };
}
