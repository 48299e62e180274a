<script lang="ts">
  import type { Snippet } from 'svelte';
  import { compareMetrics, comparisonFinding, differences, RUN_NAMES } from '#run/comparison.ts';
  import type { FigureState } from '../state/figure-state.svelte.ts';
  import ComparisonTable from './ComparisonTable.svelte';
  import Finding from './Finding.svelte';

  interface Props {
    figure: FigureState;
    width: number;
    offer: Snippet;
    seek(timeMs: number): void;
  }
  const { figure, width, offer, seek }: Props = $props();

  const GAP_PX = 28;
  const SIDE_BY_SIDE_FROM_PX = 600;
  const a = $derived(figure.evaluation!.a);
  const b = $derived(figure.evaluation!.b ?? a);
  const View = $derived(figure.views!.View);
  const eachWidth = $derived(width < SIDE_BY_SIDE_FROM_PX ? width : Math.floor((width - GAP_PX) / 2));

  // The rest is first drawn in a task of its own, but a page that is in sight is never painted without it.
  let isWhole = $state(false);
  const finish = (): boolean => (isWhole = true);
  setTimeout(finish);
  if (!('linked' in document.documentElement.dataset)) requestAnimationFrame(finish);
</script>

<div class="finding"><Finding text={comparisonFinding(figure.card, a, b)} />{@render offer()}</div>
<div class="pair" style:gap="{GAP_PX}px">
  {#each isWhole ? [a, b] : [a] as run, index (index)}
    <div style:width="{eachWidth}px">
      <p><strong>{RUN_NAMES[index]}</strong> {index ? differences(figure.card, a, b).join('; ') : ''}</p>
      <View
        params={run.params}
        result={run.result}
        peer={index ? a : b}
        timeMs={Math.min(figure.playhead.timeMs, run.playback?.durationMs ?? 0)}
        readoutMs={Math.min(figure.playhead.readoutMs, run.playback?.durationMs ?? 0)}
        width={eachWidth}
        set={(changes) => figure.set(changes, index ? 'b' : 'a')}
        {seek}
      />
    </div>
  {/each}
</div>
<ComparisonTable metrics={isWhole ? compareMetrics(figure.card, a, b) : []} />

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    margin-bottom: 0.5rem;
  }
  .pair p {
    margin-bottom: 0.5rem;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .pair strong {
    margin-right: 0.3rem;
    color: var(--ink);
  }
</style>
