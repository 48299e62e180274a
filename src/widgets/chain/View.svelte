<script lang="ts">
  import { cumsum, range } from 'd3-array';
  import { percentUp } from '#sims/math/availability.ts';
  import Canvas from '#charts/Canvas.svelte';
  import Label from '#charts/Label.svelte';
  import { spread } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import Rule from '#charts/Rule.svelte';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import { formatAvailability } from '#quantities/downtime-text.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Gates from './Gates.svelte';
  import { countFinished, CROSSING_MS, RUN_MS } from './timing.ts';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, readoutMs, width, peer, seek } = $derived(props);

  const TOP = 240;
  const BOTTOM = 350;
  const POINTS = 250;
  const right = $derived(width - 112);
  const x = $derived(linearScale([0, params.clicks], [6, right]));
  const deepest = $derived(Math.min(1, 2.2 * Math.max(result.downFraction, peer?.result.downFraction ?? 0, 5e-4)));
  const y = $derived(linearScale([0, deepest], [TOP, BOTTOM]).clamp(true));

  const failedBy = $derived(cumsum(result.fellAt, (at) => Math.sign(at)));
  const tallyAt = (clicks: number): number => (failedBy[clicks - 1] ?? 0) / Math.max(1, clicks);
  const pointAt = (clicks: number): Point => [clicks, tallyAt(clicks)];
  const curve = $derived(range(1, POINTS + 1).map((point) => pointAt(Math.ceil((point * params.clicks) / POINTS))));
  const finished = $derived(countFinished(readoutMs, params.clicks));

  const weakest = $derived(1 - Math.min(...result.services.map(({ availability }) => availability)) / 100);
  const levels = $derived([
    { name: params.services.length > 0 ? 'weakest' : 'each', down: weakest, tone: 'muted' },
    { name: 'product', down: result.downFraction, tone: 'strong' },
  ]);
  const wantedYs = $derived(levels.map(({ down }) => y(down) + 4));
  const places = $derived(spread(wantedYs, weakest < 1e-5 ? 30 : 16, TOP + 4, BOTTOM - 15));
</script>

<Canvas {width} height={BOTTOM + 38} label="Clicks passing through services, above the share that got through">
  <Gates {...props} />
  <text class="served strong" y={TOP - 12}>
    Share paid so far{finished > 0 ? `: ${formatAvailability(percentUp(tallyAt(finished)))}` : ''}
  </text>
  <Plot {x} {y}>
    <path class="grid" d="M6,{TOP}H{right}" />
    {#each levels as { name, down, tone }, index (index)}
      {const text = $derived(`${name} ${formatAvailability(percentUp(down))}`)}
      <Rule y={down} {tone} />
      <Label class={tone} {text} x={right + 8} y={places[index]!} maxWidth={106} />
    {/each}
    <Line class="faint" points={curve} />
    <Line class="served" points={[...curve.filter(([clicks]) => clicks < finished), pointAt(finished)]} />
    <XAxis label="clicks" />
  </Plot>
  <Plot x={linearScale([CROSSING_MS, RUN_MS], rangeOf(x))} {y}><Playhead {timeMs} {seek} /></Plot>
</Canvas>
