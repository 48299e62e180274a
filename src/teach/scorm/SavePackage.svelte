<script lang="ts">
  // A button and its messages, for a row of buttons.
  import { formatNumber } from '#quantities/format.ts';
  import { download } from '#controls/download.ts';
  import type { Lesson } from '../lesson/lesson.ts';

  const { lesson }: { lesson: Lesson } = $props();

  let fraction: number | null = $state(null);
  let said: { of: Lesson; message: string; isRefusal?: boolean } | null = $state.raw(null);

  async function save(): Promise<void> {
    if (fraction !== null) return;
    const of = lesson;
    [fraction, said] = [0, null];
    try {
      const { packLesson } = await import('./package.ts');
      const { name, zip } = await packLesson(of, (done) => fraction !== null && (fraction = done));
      download(name, zip, 'application/zip');
      said = {
        of,
        message: `Saved ${name} (${formatNumber(zip.size / 1e6, 2)} MB). Upload it to your learning system as a SCORM 1.2 package, without unzipping it.`,
      };
    } catch (error) {
      said = { of: lesson, message: (error as Error).message, isRefusal: true };
    }
    fraction = null;
  }
</script>

<button type="button" class="button" aria-disabled={fraction !== null} onclick={save}>Save a SCORM package</button>
{#if fraction !== null}<progress aria-label="Packing the course" value={fraction}></progress>{/if}
<div role="status">
  {#if said?.of === lesson}<p class={['notice', { refusal: said.isRefusal }]}>{said.message}</p>{/if}
</div>

<style>
  div:has(p) {
    flex-basis: 100%;
  }
  p {
    margin: 0;
  }
  progress {
    accent-color: var(--ink);
  }
</style>
