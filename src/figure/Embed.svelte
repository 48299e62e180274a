<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { withBase } from '#link/address.ts';
  import Awaited from './Awaited.svelte';
  import { ExhibitState } from './state/exhibit-state.ts';
  import { openingOf } from '#run/openings.ts';
  import Frame from './frame/Frame.svelte';
  import { followAddress } from './state/in-address.svelte.ts';
  import { keepAt, placeOfLink } from './state/in-tab.ts';

  const { link, still }: { link: string; still?: Snippet } = $props();

  const figure = new ExhibitState(untrack(() => openingOf(link)));
  const { title, note } = $derived(figure.setting);

  followAddress(figure);

  // The host page sets the address, so files that were given here are kept beside it.
  $effect(() => {
    if (figure.upload && !figure.playhead.playing) keepAt(placeOfLink(figure, figure.homeKeys), figure);
  });
</script>

<div class="embed">
  <h1 dir="auto" class={{ 'visually-hidden': !title }}>{title || figure.card.title}</h1>
  {#if title || note}<p class="hint" dir="auto">From the person who shared this{note ? `: ${note}` : '.'}</p>{/if}
  <Awaited {figure} />
  <Frame {figure} caption="A model, not a measurement" {still} withPanel={false} withFiles={false}>
    {#snippet lastAction()}
      <a href="{withBase(`/w/${figure.card.id}/`)}#{figure.link}" target="_blank" rel="noopener">
        Open in Past the Knee
      </a>
    {/snippet}
  </Frame>
</div>

<style>
  .embed {
    min-height: 100vh;
    padding: 0.75rem 0.75rem 0;
    border: 1px solid var(--rule);
    background: var(--card);
    overflow-wrap: anywhere;
  }
  :global([data-linked]) .embed {
    animation: hold-back 8s step-end;
  }
  h1 {
    margin: 0;
    font-size: 1.35rem;
  }
  .hint {
    margin-bottom: 0.6rem;
    white-space: pre-line;
  }
  .embed :global(.figure) {
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
