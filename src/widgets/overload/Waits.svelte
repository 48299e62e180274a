<script lang="ts">
  // The timeline of a small run: a mark for each request, at its arrival and as high as it was kept waiting.
  import Crowd from '#charts/Crowd.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { getPlot } from '#charts/plot.ts';
  import Rule from '#charts/Rule.svelte';
  import { domainOf } from '#charts/scale.ts';
  import YAxis from '#charts/YAxis.svelte';
  import { formatDuration, formatNumber } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { markAt } from './scene.ts';

  const { params, result, timeMs, width, set }: ViewProps<Params, Result> = $props();

  const plot = getPlot();
  const { x, y, right, top } = $derived(plot());
  const spans = $derived(result.spans!);
  const radius = $derived(isNarrow(width) ? 3.5 : 5);
  const requests = $derived(
    Array.from(spans.arrivedMs, (arrivedMs, span) => {
      const endMs = Math.min(spans.leftMs[span]!, params.duration);
      return { arrivedMs, endMs, mark: [markAt(spans, span, endMs), x(arrivedMs), y(endMs - arrivedMs)] as const };
    }),
  );
  const answered = $derived(requests.filter(({ endMs }) => endMs < params.duration));
  const stems = $derived(
    requests
      .filter(({ arrivedMs, endMs }) => arrivedMs <= timeMs && timeMs < endMs)
      .map(({ arrivedMs }) => `M${x(arrivedMs)},${y(0)}V${Math.round(y(timeMs - arrivedMs))}`),
  );
  const stepMs = $derived(domainOf(y)[1] / 40);
  const setTimeoutMs = (ms: number): void => set({ timeout: Number(Math.max(stepMs, ms).toPrecision(2)) });
</script>

<YAxis label="time to answer" format={(ms) => `${formatNumber(ms / 1000)} s`} />
<path class="line waiting" d={stems.join('')} opacity="0.45" />
<Crowd marks={answered.map(({ mark }) => mark)} {radius} />
{#if answered.length < requests.length}
  <Label class="muted" text="{requests.length - answered.length} left waiting" x={width} y={top - 12} anchor="end" />
{/if}
{#if params.timeout <= domainOf(y)[1]}
  <Rule y={params.timeout} />
  <text class="strong" x={right + 15} y={y(params.timeout) + 4}>{isNarrow(width) ? 'timeout' : 'caller gives up'}</text>
  <Handle
    x={right + 3}
    y={y(params.timeout)}
    direction="y"
    label="Timeout"
    value={params.timeout}
    valueText={formatDuration(params.timeout)}
    min={0}
    max={domainOf(y)[1]}
    ondrag={(_, toY) => setTimeoutMs(y.invert(Math.max(toY, top)))}
    onstep={(steps) => setTimeoutMs(params.timeout * 1.1 ** steps)}
  />
{/if}
