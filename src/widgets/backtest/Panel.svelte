<script lang="ts">
  import type { PanelProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { latest, set }: PanelProps<Params, Result> = $props();

  let isOpen = $state(false);
</script>

<details ontoggle={(event) => (isOpen = event.currentTarget.open)}>
  <summary style="padding-block: 0.25rem; cursor: pointer">Try other windows and factors</summary>
  {#if isOpen}
    {#await import('./Windows.svelte') then { default: Windows }}<Windows {latest} {set} />{/await}
  {/if}
</details>
