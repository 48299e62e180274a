<script lang="ts">
  // What the builder must tell or ask the teacher. It stays on the screen, however far down they are working.
  import { download } from '#controls/download.ts';
  import type { LessonEditor } from './editor.svelte.ts';
  import type { Lesson } from './lesson.ts';

  const { editor, offered, settle }: { editor: LessonEditor; offered: Lesson | null; settle(): void } = $props();

  function replace(lesson: Lesson): void {
    editor.replace(lesson);
    settle();
  }
</script>

{#if editor.unread !== null}
  <div class="notice refusal" role="alert">
    <p>A lesson stored here is damaged, or from a newer copy of the book. It has been set aside.</p>
    <div class="button-row">
      <button type="button" class="button" onclick={() => download('damaged.lesson.json', editor.unread!)}>
        Save it as it is
      </button>
      <button type="button" class="button" onclick={() => editor.discardUnread()}>Discard it</button>
    </div>
  </div>
{/if}
<div class="alerts" role="alert">
  {#if editor.refusal}
    <div class="notice refusal">
      <p>{editor.refusal}</p>
      <button type="button" class="button" onclick={() => (editor.refusal = '')}>Close</button>
    </div>
  {/if}
  {#if !editor.isKept}
    <p class="notice refusal">This browser’s storage is blocked or full, so the lesson will not last. Save a file.</p>
  {/if}
  {#if offered}
    <div class="notice">
      <p>
        “<bdi>{offered.title || 'Untitled'}</bdi>” has arrived, and you are already building a lesson.
      </p>
      <div class="button-row">
        <button type="button" class="button" onclick={() => replace(offered)}>Replace mine</button>
        <button type="button" class="button" onclick={() => editor.add(offered.slides) && settle()}>
          Add it to mine
        </button>
        <button type="button" class="button" onclick={settle}>Keep mine</button>
      </div>
    </div>
  {/if}
</div>

<style>
  .alerts {
    position: sticky;
    z-index: 2;
    top: 0;
    background: var(--paper);
  }
  .alerts:has(*) {
    padding-block: 1px 0.5rem;
    border-bottom: 1px solid var(--rule);
  }
  p {
    margin-bottom: 0.4rem;
  }
</style>
