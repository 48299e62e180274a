<script lang="ts">
  import { formatCount } from '#quantities/format.ts';
  import { copyText } from '#controls/clipboard.ts';
  import { download } from '#controls/download.ts';
  import OpenJson from '#controls/OpenJson.svelte';
  import { withBase } from '#link/address.ts';
  import { MAX_READ_CHARS, MAX_WRITTEN_CHARS } from '#link/link.ts';
  import { lessonKeys, writeLesson, type Lesson } from './lesson.ts';

  const { lesson, isKept, onfile }: { lesson: Lesson; isKept: boolean; onfile(file: File): void } = $props();

  const SLIDES = withBase('/teach/slides/own/');
  let copied: { of: Lesson; message: string; link?: string } | null = $state.raw(null);

  /** A lesson too long for an address is presented from this device's storage. */
  async function present(): Promise<void> {
    const keys = await lessonKeys(lesson);
    if (keys.length <= MAX_READ_CHARS) location.href = `${SLIDES}#${keys}`;
    else if (isKept) location.href = SLIDES;
    else
      copied = {
        of: lesson,
        message: 'This lesson is too long to present without storage. Save a file, or shorten it.',
      };
  }

  async function copyLink(): Promise<void> {
    const of = lesson;
    const link = `${location.origin}${SLIDES}#${await lessonKeys(of)}`;
    if (link.length > MAX_WRITTEN_CHARS) {
      const sizes = `${formatCount(link.length)} characters long, and the limit is ${formatCount(MAX_WRITTEN_CHARS)}`;
      copied = { of, message: `The link would be ${sizes}. Save a file and send that.` };
    } else {
      const done = (await copyText(link)) ? 'Copied.' : 'Copying is blocked, so copy it from here.';
      copied = { of, link, message: `${done} It holds the whole lesson, your notes included.` };
    }
  }

  function saveFile(): void {
    const name =
      lesson.title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? 'untitled';
    download(`${name}.lesson.json`, `${writeLesson(lesson)}\n`, 'application/json');
  }
</script>

<div class="button-row">
  <button type="button" class="button primary" onclick={present}>Present</button>
  <button type="button" class="button" onclick={copyLink}>Copy link</button>
  <button type="button" class="button" onclick={saveFile}>Save a file</button>
  <OpenJson label="Open a file" name="Lesson file" {onfile} />
</div>
<div role="status">
  {#if copied?.of === lesson}
    <p class="notice">{copied.message}</p>
    {#if copied.link}<label class="labelled">
        What was copied <input type="text" readonly value={copied.link} />
      </label>{/if}
  {/if}
</div>
