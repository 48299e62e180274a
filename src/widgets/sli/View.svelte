<script lang="ts">
  import { DAY_MS, HOUR_MS } from '#sims/math/time.ts';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Keys from '#charts/Keys.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import { markPath } from '#charts/marks.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, logScale } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { formatCount, formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Gauges from './Gauges.svelte';
  import { DOWN_FROM_MS, GIVE_UP_MS, SLOW_FROM_MS, THRESHOLDS } from './schedule.ts';

  const { params, result, width, set }: ViewProps<Params, Result> = $props();

  const LEFT = 48;
  const narrow = $derived(isNarrow(width));
  const top = $derived(narrow ? 78 : 58);
  const bottom = $derived(top + 216);
  const gaugesTop = $derived(bottom + 56);
  const x = $derived(linearScale([0, DAY_MS], [LEFT, width - 4]));
  const y = $derived(logScale([5, 1.3 * GIVE_UP_MS], [bottom - 4, top]));
  const lineY = $derived(y(params.threshold));
  const { counts } = $derived(result);

  const cloud = $derived.by(() => {
    const paths = { served: '', late: '', failed: '', refused: '' };
    for (const [index, { atMs, latencyMs, answer }] of result.drawn.entries()) {
      const [atX, atY] = [Math.round(x(atMs)), Math.round(y(latencyMs))];
      const isRejection = answer === '4xx';
      if (answer === '5xx' || (isRejection && params.clientErrors === 'bad'))
        paths.failed += markPath('failed', atX, atY, 4);
      else if (isRejection && params.clientErrors === 'invalid') paths.refused += markPath('refused', atX, atY, 2.2);
      else if (!isRejection && latencyMs > params.threshold) paths.late += markPath('late', atX, atY, 3.5);
      else if (!narrow || index % 2 === 0) paths.served += `M${atX},${atY}h0`;
    }
    return paths;
  });
  const keys = $derived([
    ['served', `${formatCount(counts.good)} good`],
    ['late', `${formatCount(counts.slow + counts.timeout)} too slow`],
    ['failed', `${formatCount(counts['5xx'])} got a 5xx`],
    [
      ({ invalid: 'refused', good: 'served', bad: 'failed' } as const)[params.clientErrors],
      `${formatCount(counts['4xx'])} got a 4xx`,
    ],
  ] as const);

  const setThreshold = (ms: number): void =>
    set({ threshold: Number(clamp(ms, THRESHOLDS.min, THRESHOLDS.max).toPrecision(2)) });
</script>

<Canvas
  {width}
  height={gaugesTop + (narrow ? 132 : 102)}
  label="A day of requests by latency, above three measures of it"
>
  <Keys {keys} y={12} />
  <Plot {x} y={[bottom, top]}>
    <Band from={SLOW_FROM_MS} until={SLOW_FROM_MS + params.slowFor} />
    <XAxis ticks={[0, 6, 12, 18].map((hour) => hour * HOUR_MS)} format={(ms) => `${ms / HOUR_MS}:00`} />
    <Plot {y}><YAxis ticks={[10, 100, 1000, GIVE_UP_MS]} format={formatDuration} /></Plot>
  </Plot>
  <text class="muted" y={top - 14}>health check</text>
  <path class="line thick served" d="M{Math.min(84, x(DOWN_FROM_MS))},{top - 18}H{x(DAY_MS)}" />
  {#if params.downFor > 0}
    <rect class="failed" x={x(DOWN_FROM_MS)} y={top - 25} width={Math.max(3, x(params.downFor) - LEFT)} height="14" />
  {/if}
  <path class="line thick served" opacity="0.55" d={cloud.served} />
  <path class="mark refused thin" opacity="0.7" d={cloud.refused} />
  <path class="mark late" d={cloud.late} />
  <path class="mark failed" d={cloud.failed} />
  {#if counts.timeout > 0}
    {const text = $derived(`${formatCount(counts.timeout)} timed out`)}
    <Label class="late strong halo" {text} x={x(SLOW_FROM_MS) - 9} y={y(GIVE_UP_MS) + 4} anchor="end" />
  {/if}
  <path class="line" d="M{LEFT},{lineY}H{width}" />
  <Handle
    x={width - 36}
    y={lineY}
    direction="y"
    label="Latency threshold"
    value={params.threshold}
    valueText={formatDuration(params.threshold)}
    min={THRESHOLDS.min}
    max={THRESHOLDS.max}
    ondrag={(_, at) => setThreshold(y.invert(at))}
    onstep={(steps) => setThreshold(params.threshold * 1.1 ** steps)}
  >
    <rect class="knob" x="-35" y="-11" width="70" height="22" rx="11" />
    <text class="strong" y="4" text-anchor="middle">↕ {formatDuration(params.threshold)}</text>
  </Handle>
  <Gauges {params} {result} {width} top={gaugesTop} />
</Canvas>
