<script lang="ts">
  // Finds the lesson to be worked: the page's own, a package's, the one in the address, the builder's, or a file.
  import { onMount } from 'svelte';
  import OpenJson from '#controls/OpenJson.svelte';
  import { withBase } from '#link/address.ts';
  import { fetchCatalogue, fetchQuestions } from '../catalogue-file.ts';
  import { keepStudied, loadDraft, loadStudied } from '../lesson/draft.ts';
  import { lessonIn, readLesson, readLessonFile, withoutNotes, type Lesson } from '../lesson/lesson.ts';
  import { nameOf } from '../lesson/to-slides.ts';
  import { findApi } from '../scorm/lms.ts';
  import { LAUNCH_MARK, LESSON_FILE } from '../scorm/packaged-page.ts';
  import { LmsRecord } from '../scorm/record.svelte.ts';
  import type { Catalogue } from '../slide.ts';
  import Course from './Course.svelte';
  import { stepsOf, type Step } from './steps.ts';

  const { given }: { given?: Lesson } = $props();

  const NO_LMS = 'No learning system was found, so nothing is reported to one. Your answers are kept in this browser.';
  let course: { title: string; steps: Step[]; cards: Catalogue['cards']; record?: LmsRecord; warning: string } | null =
    $state.raw(null);
  let message = $state('Opening the lesson. This needs JavaScript.');
  let isPackaged = $state(false);
  /** The part of the address that says which lesson this is. */
  let source: string | undefined = $state();

  function joinLms(steps: Step[]): { record?: LmsRecord; warning: string } {
    const api = findApi(window);
    if (!api) return { warning: NO_LMS };
    try {
      return { record: new LmsRecord(api, steps), warning: '' };
    } catch (cause) {
      // To carry on would be to work for nothing.
      throw new Error(
        `The learning system would not open your record (${(cause as Error).message}). Close this page, and launch the course again from there.`,
        { cause },
      );
    }
  }

  async function begin(lesson: Lesson, warning = ''): Promise<void> {
    const [catalogue, questions] = await Promise.all([fetchCatalogue(), fetchQuestions()]);
    const [title, steps] = [nameOf(lesson), stepsOf(lesson, catalogue, questions)];
    document.title = `${title} · Past the Knee`;
    message = '';
    course = { title, steps, cards: catalogue.cards, ...(isPackaged ? joinLms(steps) : { warning }) };
  }

  async function findLesson(): Promise<Lesson | null> {
    if (isPackaged) return readLesson(await (await fetch(withBase(`/${LESSON_FILE}`))).text());
    return given ?? (source === 'draft' ? loadDraft() : source ? lessonIn(source) : loadStudied());
  }

  async function followAddress(): Promise<void> {
    const named = /[#&](lesson=[^&]*|draft)/.exec(location.hash)?.[1] ?? '';
    if (named === source) return;
    [source, course] = [named, null];
    try {
      const lesson = await findLesson();
      if (lesson) await begin(lesson);
      else message = 'Open the lesson file that you were sent.';
    } catch (error) {
      message = (error as Error).message;
    }
  }

  async function openFile(file: File): Promise<void> {
    try {
      const lesson = withoutNotes(await readLessonFile(file));
      const isKept = keepStudied(lesson);
      history.replaceState(null, '', location.pathname);
      source = '';
      await begin(
        lesson,
        isKept ? '' : 'This browser’s storage is blocked or full, so you must open the file again after a reload.',
      );
    } catch (error) {
      message = `${file.name} was not opened. ${(error as Error).message}`;
    }
  }

  onMount(() => {
    isPackaged = document.querySelector(LAUNCH_MARK) !== null;
    void followAddress();
  });
</script>

<svelte:window onhashchange={followAddress} />

{#snippet fileOpener()}
  {#if message}<p role="status">{message}</p>{/if}
  {#if source !== undefined && !given && !isPackaged && !(course && source)}
    <OpenJson label={course ? 'Open another lesson file' : 'Open a lesson file'} name="Lesson file" onfile={openFile} />
  {/if}
{/snippet}

{#if course}
  {#key course}<Course {...course} {isPackaged}>{@render fileOpener()}</Course>{/key}
{:else}
  <main>
    <h1>{given?.title ?? 'A lesson'}</h1>
    {@render fileOpener()}
  </main>
{/if}
