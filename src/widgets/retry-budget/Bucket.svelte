<script lang="ts">
  // The allowance at this moment, with what fills and drains it. It shares its scale with the history beside it.
  import { range } from 'd3-array';
  import Key from '#charts/Key.svelte';
  import { markPath, type MarkKind } from '#charts/marks.ts';
  import { getPlot } from '#charts/plot.ts';
  import { formatNumber } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, timeMs, readoutMs, width }: ViewProps<Params, Result> = $props();

  const SERIES = { served: 'served', waiting: 'first', retry: 'retried', failed: 'failed' } as const;
  type Flow = [kind: keyof typeof SERIES & MarkKind, words: string];

  const [unit, ...flows] = $derived.by((): [string, Flow, Flow] => {
    const { budget, ratio, percent } = params;
    if (budget === 'grpc') return ['tokens', ['served', `+${ratio} a success`], ['failed', '−1 a failure']];
    if (budget === 'aws') return ['tokens', ['served', '+1 a success'], ['retry', '−14 a retry']];
    if (budget === 'envoy') return ['slots', ['waiting', `${percent}% of open calls`], ['retry', '1 held by a retry']];
    return ['retries', ['waiting', `+${budget === 'google' ? 0.1 : 0.2} a request`], ['retry', '−1 a retry']];
  });
  const level = $derived(result.levels[Math.min(240, Math.floor(readoutMs / 250))]!);
  const plot = getPlot();
  const { x, y: levelY, top, bottom: floor } = $derived(plot());
  const rim = $derived(top - 6);

  /** The bucket's sloping outline, up to a height. */
  function outline(y: number): string {
    const inset = 2 + (y - rim) / 9;
    return `M${inset},${y}L12,${floor}H${width - 12}L${width - inset},${y}`;
  }

  function drops(kind: Flow[0], fromY: number): string {
    const count = Math.min(4, result[SERIES[kind]][Math.min(59, Math.floor(timeMs / 1000))]!);
    return range(count)
      .map((drop) =>
        markPath(kind, width / 2 + (drop - (count - 1) / 2) * 10, fromY + ((timeMs / 900 + drop * 0.38) % 1) * 16, 3),
      )
      .join('');
  }
</script>

{#each flows as [kind, text], out (out)}
  <Key {kind} x={0} y={out ? floor + 38 : 14} {text} />
  <path class={kind} d={drops(kind, out ? floor + 6 : 24)} />
{/each}
<path class="retry" d={outline(levelY(level))} opacity="0.4" />
<path class="line thick" d={outline(rim)} />
<path class="retry line thin dashed" d="M{width},{levelY(level)}H{Math.floor(x(timeMs))}" />
<g text-anchor="middle" transform="translate({width / 2},{floor})">
  <text class="large strong" y="-26">{formatNumber(level, 2)}</text>
  <text y="-10">{unit}</text>
</g>
