<script lang="ts">
  // Six small charts of measured goodput over the model's band. Drawn at build time only.
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Caption from '#charts/Caption.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { acrossRange, linePath } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, niceTop } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { plural } from '#quantities/format.ts';
  import type { Comparison } from './compare.ts';
  import { modelRecoveryWords, recoveryWords } from './verdict.ts';

  const { comparison, width }: { comparison: Comparison; width: number } = $props();

  const TOP = 50;
  const PANEL_PX = 150;
  const GAP_PX = 28;
  const { rows, experiment } = $derived(comparison);
  const columns = $derived(isNarrow(width) ? 1 : 2);
  const panelWidth = $derived((width - GAP_PX * (columns - 1)) / columns);
  const topPerS = $derived(niceTop(Math.max(...rows.flatMap((row) => [...row.goodput, ...row.band.high])), 8));
  const spanS = $derived([0, experiment.durationS] as const);
  const durationMs = $derived(1000 * experiment.durationS);
  const capacityPerS = $derived((1000 * experiment.workers) / experiment.workMs);
</script>

<Canvas
  {width}
  height={TOP + (rows.length / columns) * PANEL_PX - 10}
  label="Goodput of six real servers over the range of the model’s runs"
>
  <path class="line served" d="M0,8h16" />
  <text class="served strong" x="22" y="12">real</text>
  <rect class="soft served" x="60" y="2" width="16" height="12" />
  <text class="served" x="82" y="12">model’s band</text>
  <circle cx="176" cy="8" r="3" />
  <text x="185" y="12">outside it</text>
  <text class="muted" y="32">Served in time, per second. The burst is shaded.</text>
  {#each rows as row, index (row.name)}
    {const left = $derived((index % columns) * (panelWidth + GAP_PX))}
    {const top = $derived(TOP + Math.floor(index / columns) * PANEL_PX)}
    {const x = $derived(linearScale([0, durationMs], [left + 26, left + panelWidth - 2]))}
    {const y = $derived(linearScale([0, topPerS], [top + 116, top + 36]))}
    {const points = $derived(acrossRange(row.goodput, spanS))}
    {const retries = $derived(row.retries ? plural(row.retries, 'retry', 'retries') : 'no retries')}
    <Caption x={left} y={top + 10} title={row.title} text={retries} tone={row.retries ? 'retry' : 'muted'} />
    {const [real, model] = $derived([recoveryWords(row.recoveryS), modelRecoveryWords(row)])}
    <text class="muted" x={left} y={top + 26}>
      Recovery: {real} (model: {model === real ? 'the same' : model})
    </text>
    <Plot {x} {y}>
      <Band from={experiment.fromS * 1000} until={experiment.untilS * 1000} />
      <YAxis ticks={[0, capacityPerS]} />
      <XAxis time />
    </Plot>
    <!-- In the data's own units, so that the paths are the same at every width and compress to one copy. -->
    <g transform="matrix({(x(durationMs) - x(0)) / spanS[1]} 0 0 {(y(topPerS) - y(0)) / topPerS} {x(0)} {y(0)})">
      <path
        class="soft served"
        d={linePath([...acrossRange(row.band.high, spanS), ...acrossRange(row.band.low, spanS).reverse()])}
      />
      <path class="line served" d={linePath(points)} vector-effect="non-scaling-stroke" />
    </g>
    {#each row.outside as window (window)}
      <circle cx={x(1000 * points[window + 1]![0])} cy={y(row.goodput[window]!)} r="3" />
    {/each}
  {/each}
</Canvas>
