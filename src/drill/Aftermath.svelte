<script lang="ts">
  import CopyButton from '#controls/CopyButton.svelte';
  import { addressOf } from '#link/address.ts';
  import type { FigureState } from '#figure/state/figure-state.svelte.ts';
  import { writeLink } from '#link/link.ts';
  import Debrief from '#widgets/drill/Debrief.svelte';
  import type { DrillParams } from '#widgets/drill/params.ts';
  import type { Drill } from '#widgets/drill/model.ts';

  const { figure, drill }: { figure: FigureState; drill: Drill } = $props();

  const params = $derived(figure.setting.params as DrillParams);

  function replayOf(actions: DrillParams['actions']): string {
    const decisions = actions.map(({ at, action }) => ({ at, action }));
    const setting = { ...figure.setting, params: { ...params, actions: decisions }, timeMs: null };
    return addressOf(figure.card.id, writeLink(figure.card, setting));
  }
</script>

{#if drill.debrief}
  <h2>The debrief</h2>
  <Debrief incident={params.incident} shift={drill.shift} debrief={drill.debrief} />
  <div class="button-row">
    <a class="button primary" href={replayOf(params.actions)}>Open the replay</a>
    <CopyButton label="Copy the replay’s link" text={() => replayOf(params.actions)} />
    <a class="button" href={replayOf(drill.debrief.good.rollouts)}>See the good response</a>
  </div>
{/if}

<style>
  h2 {
    margin-top: 1.2em;
  }
  .button-row {
    margin-top: 1.25rem;
  }
</style>
