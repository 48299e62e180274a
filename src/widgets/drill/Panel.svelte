<script lang="ts">
  import { DRILL_MS } from '#sims/scenarios/drill.ts';
  import type { PanelProps } from '#contract/widget.ts';
  import Debrief from './Debrief.svelte';
  import type { DrillParams } from './params.ts';
  import type { Drill } from './model.ts';
  import Runbook from './Runbook.svelte';

  const { params, latest, result, timeMs, set }: PanelProps<DrillParams, Drill> = $props();
</script>

{#if timeMs < DRILL_MS}
  <Runbook decisions={latest.actions} {timeMs} onchange={(actions) => set({ actions })} />
{:else if result.debrief}
  <Debrief incident={params.incident} shift={result.shift} debrief={result.debrief} />
{:else if !latest.debrief}
  <button type="button" class="button" onclick={() => set({ debrief: true })}>Show the debrief</button>
{/if}
