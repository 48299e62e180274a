<script lang="ts">
  // Presents the lesson in the address, or else the one being built on this device.
  import { onMount } from 'svelte';
  import { withBase } from '#link/address.ts';
  import { fetchCatalogue } from '../catalogue-file.ts';
  import { loadDraft } from '../lesson/draft.ts';
  import { lessonIn } from '../lesson/lesson.ts';
  import { deckOfLesson } from '../lesson/to-slides.ts';
  import type { Deck } from '../slide.ts';
  import Presenter from './Presenter.svelte';

  const BUILDER = withBase('/teach/lesson/');
  let deck: Deck | null = $state.raw(null);
  let message = $state('Opening the lesson. This needs JavaScript.');
  let opened: string | undefined = $state();

  async function openLesson(): Promise<void> {
    const keys = location.hash.slice(1);
    const packed = /(?:^|&)(lesson=[^&]*)/.exec(keys)?.[1] ?? '';
    if (packed === opened) return;
    [opened, deck] = [packed, null];
    try {
      const lesson = (await lessonIn(keys)) ?? loadDraft();
      if (lesson) deck = deckOfLesson(lesson, await fetchCatalogue());
      else message = 'This address holds no lesson, and none has been built on this device.';
    } catch (error) {
      message = (error as Error).message;
    }
  }

  onMount(() => void openLesson());
</script>

<svelte:window onhashchange={openLesson} />

{#if deck}
  <Presenter {deck} exit={{ label: 'Edit', href: opened ? `${BUILDER}#${opened}` : BUILDER }} />
{:else}
  <main>
    <h1>A teacher’s own lesson</h1>
    <p role="status">{message}</p>
    <p><a href={BUILDER}>Build a lesson</a></p>
  </main>
{/if}
