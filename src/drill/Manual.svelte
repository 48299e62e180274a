<script lang="ts">
  import type { Action } from '#lab/drill/play.ts';
  import { formatDuration } from '#quantities/format.ts';

  const { actions }: { actions: Action[] } = $props();

  const hasWords = $derived(actions.some(({ does }) => does));
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="words">Action</th>
      {#if hasWords}<th scope="col" class="words">What it does</th>{/if}
      <th scope="col">Takes</th>
    </tr>
  </thead>
  <tbody>
    {#each actions as { name, title, does, takes } (name)}
      <tr>
        <th scope="row" class="words" dir="auto">{title}</th>
        {#if hasWords}<td class="words" dir="auto">{does}</td>{/if}
        <td>{formatDuration(takes).replaceAll(' ', '\u00a0')}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .words {
    overflow-wrap: break-word;
  }
  /* Three columns would leave a word or two on each line. */
  @media (width < 34rem) {
    tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      border-bottom: 1px solid var(--rule);
    }
    tr > :is(th, td) {
      border: 0;
    }
    thead .words + .words {
      position: absolute;
      clip-path: inset(50%);
    }
    td.words {
      grid-area: 2 / span 2;
      padding: 0 0 0.5rem;
      color: var(--muted);
    }
  }
</style>
