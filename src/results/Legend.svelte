<script lang="ts">
  import { STANDINGS } from './standing.ts';
</script>

<p>
  {#each Object.values(STANDINGS) as { sign, words, tone } (sign)}
    <span><b class={tone}>{sign}</b> {words}</span>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1.25rem;
    margin-top: 0.75rem;
    font: 0.8125rem/1.4 var(--sans);
  }
</style>
