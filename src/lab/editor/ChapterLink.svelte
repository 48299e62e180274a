<script lang="ts">
  // In another tab, so that the work stays in view.
  import { hostHere } from './editing.ts';

  /** A chapter's slug, then perhaps `#` and a section's. */
  const { to = '' }: { to: string | undefined } = $props();

  const { chapters } = hostHere();
  const [slug = '', section] = $derived(to.split('#'));
  const chapter = $derived(chapters[slug]);
</script>

{#if chapter}
  <a class="unbroken" href={section ? `${chapter.href}#${section}` : chapter.href} target="_blank" rel="noopener">
    {chapter.label}
  </a>
{/if}
