<script lang="ts">
  // Stands just before a figure. A linked page starts hidden (see Document.astro), because its first picture is of other
  // settings. A quick run appears whole; a slow one shows its progress, and later its controls, but never that picture.
  import { onMount } from 'svelte';
  import type { FigureState } from './state/figure-state.svelte.ts';

  const { figure }: { figure: FigureState } = $props();

  const CONTROLS_AFTER_MS = 2500;
  let isLinked = $state(false);
  const isAwaited = $derived(isLinked && !(figure.evaluation && figure.views) && !figure.refusal);

  onMount(() => (isLinked = 'linked' in document.documentElement.dataset));
  $effect(() => {
    if (!isLinked) return;
    const timer = setTimeout(() => delete document.documentElement.dataset.linked, isAwaited ? CONTROLS_AFTER_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

{#if isAwaited}
  <div class="awaited"><p>Working out this link’s result… {Math.floor(100 * figure.progress)}%</p></div>
{/if}

<style>
  /* It takes no room, so that nothing moves when it goes. */
  .awaited {
    position: relative;
    z-index: 1;
  }
  p {
    position: absolute;
    inset: 1.5rem 1.5rem auto;
    margin: 0;
    color: var(--muted);
    font: 1rem/1.4 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  p,
  .awaited + :global(.figure > progress) {
    visibility: visible;
    animation: hold-back 300ms step-end;
  }
  .awaited + :global(.figure > :is(.finding, .picture, .transport, .panel, [role='status'])) {
    visibility: hidden;
  }
</style>
