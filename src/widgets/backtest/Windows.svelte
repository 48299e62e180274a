<script lang="ts">
  import type { PanelProps } from '#contract/widget.ts';
  import Control from '#controls/Control.svelte';
  import type { Params } from './params.ts';
  import { WINDOW_PARAMS } from './windows.ts';

  const { latest, set }: Pick<PanelProps<Params>, 'latest' | 'set'> = $props();

  const names = Object.keys(WINDOW_PARAMS) as (keyof typeof WINDOW_PARAMS)[];
</script>

<div class="controls all">
  {#each names as name (name)}
    <Control {name} param={WINDOW_PARAMS[name]} value={latest[name]} onchange={(value) => set({ [name]: value })} />
  {/each}
</div>
