<script lang="ts">
  import { KEY_ROW_PX, type KeyEntry } from './event-key.ts';
  import { NUMBER_PX } from './lane-layout.ts';

  const { entries, top }: { entries: KeyEntry[]; top: number } = $props();
</script>

{#each entries as { number, lane, words, x, row }, index (index)}
  {const y = $derived(top + (row + 1) * KEY_ROW_PX - 2)}
  {#if number}
    <text class="strong" x={x + NUMBER_PX - 4} {y} text-anchor="end">{number}</text>
  {:else}
    <rect
      class={['muted', { 'box thin': lane === 'response' }]}
      stroke-dasharray="4 3"
      x={x + 1}
      y={y - 10}
      width="13"
      height="12"
      rx="3"
    />
  {/if}
  <text class={{ muted: !number }} x={x + NUMBER_PX} {y}>{words}</text>
{/each}
