<script lang="ts">
  import { RUN_NAMES, type ComparedMetric } from '#run/comparison.ts';

  const { metrics }: { metrics: ComparedMetric[] } = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="words">Outcome</th>{#each RUN_NAMES as name (name)}<th scope="col">{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each metrics as metric (metric.label)}
      <tr>
        <th scope="row" class="words">{metric.label}</th><td>{metric.a}</td><td>
          {#if metric.verdict}<span class="muted">{metric.verdict}</span>{/if} <strong>{metric.b}</strong>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td .muted {
    margin-right: 0.3rem;
    font-size: 0.75rem;
  }
</style>
