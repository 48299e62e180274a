<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { FigureState } from '../state/figure-state.svelte.ts';

  const { figure, caption, lastAction }: { figure: FigureState; caption: string; lastAction?: Snippet } = $props();

  const DRAWERS: Record<string, () => Promise<{ default: Component<{ figure: FigureState }> }>> = {
    Data: () => import('./drawers/Data.svelte'),
    Assumptions: () => import('./drawers/Assumptions.svelte'),
    Share: () => import('./drawers/Share.svelte'),
  };
  let open: string | null = $state(null);
  const canUndo = $derived(figure.beforeReset !== null && !figure.fields.mistyped);

  function reset({ detail: clicks }: MouseEvent): void {
    if (!canUndo) figure.reset();
    // The second half of a double click is no change of mind.
    else if (clicks < 2) figure.undoReset();
  }
</script>

{#snippet opener(name: string)}
  <button
    type="button"
    class={{ share: name === 'Share' }}
    aria-expanded={open === name}
    onclick={() => (open = open === name ? null : name)}
  >
    {name}
  </button>
{/snippet}

<!-- svelte-ignore a11y_figcaption_parent -->
<figcaption>
  <span class="caption">{caption}</span>
  <span class="actions">
    {@render opener('Data')}
    {@render opener('Assumptions')}
    {#if figure.card.random}<button type="button" onclick={() => figure.anotherRun()}>Another run</button>{/if}
    <button type="button" onclick={reset}>{canUndo ? 'Undo reset' : 'Reset'}</button>
    {#if lastAction}{@render lastAction()}{:else}{@render opener('Share')}{/if}
  </span>
  {#if open}
    <div class="drawer">
      {#await DRAWERS[open]!() then { default: Drawer }}
        <Drawer {figure} />
      {:catch}
        <p class="notice refusal">This could not be loaded. Check the connection and reload the page.</p>
      {/await}
    </div>
  {/if}
</figcaption>
