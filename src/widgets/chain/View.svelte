<script lang="ts">
  import { percentUp } from '#sims/math/availability.ts';
  import Canvas from '#charts/Canvas.svelte';
  import { formatAvailability } from '#quantities/downtime-text.ts';
  import Label from '#charts/Label.svelte';
  import { spread } from '#charts/layout.ts';
  import { linePath, type Point } from '#charts/paths.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { nextNine } from './extra-nine.ts';
  import Gates from './Gates.svelte';
  import { countFinished, CROSSING_MS, RUN_MS } from './timing.ts';

  const { params, result, timeMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const TOP = 240;
  const BOTTOM = 350;
  const POINTS = 250;
  const right = $derived(width - 112);
  const x = $derived(linearScale([0, params.clicks], [6, right]));
  const deepest = $derived(Math.min(1, 2.2 * Math.max(result.downFraction, peer?.result.downFraction ?? 0, 5e-4)));
  const scale = $derived(linearScale([0, deepest], [TOP, BOTTOM]));
  const y = (downFraction: number): number => Math.min(BOTTOM, scale(downFraction));

  const failedBy = $derived.by(() => {
    let failed = 0;
    return Array.from(result.fellAt, (at) => (at > 0 ? ++failed : failed));
  });
  const tallyAt = (clicks: number): number => (failedBy[clicks - 1] ?? 0) / Math.max(1, clicks);
  const pointAt = (clicks: number): Point => [x(clicks), y(tallyAt(clicks))];
  const curve = $derived(
    Array.from({ length: POINTS }, (_, index) => pointAt(Math.ceil(((index + 1) * params.clicks) / POINTS))),
  );
  const finished = $derived(countFinished(timeMs, params.clicks));

  const weakest = $derived(1 - Math.min(...result.services.map(({ availability }) => availability)) / 100);
  const levels = $derived([
    { name: params.services.length > 0 ? 'weakest' : 'each', down: weakest, class: 'muted' },
    { name: 'product', down: result.downFraction, class: 'strong' },
  ]);
  const places = $derived(
    spread(
      levels.map(({ down }) => y(down) + 4),
      weakest < 1e-5 ? 30 : 16,
      TOP + 4,
      BOTTOM - 15,
    ),
  );

  function addNine(index: number): void {
    const service = params.services[index]!;
    set({ services: params.services.with(index, { ...service, availability: nextNine(service.availability) }) });
  }
</script>

<Canvas {width} height={BOTTOM + 38} label="Clicks passing through services, above the share that got through">
  <Gates {result} {timeMs} {width} onpress={params.services.length > 0 ? addNine : undefined} />
  <text class="served strong" y={TOP - 12}>
    Share paid so far{finished > 0 ? `: ${formatAvailability(percentUp(tallyAt(finished)))}` : ''}
  </text>
  <path class="grid" d="M6,{TOP}H{right}" />
  {#each levels as level, index (index)}
    <path class="line thin dashed {level.class}" d="M6,{y(level.down)}H{right + 4}" />
    <Label
      class={level.class}
      text="{level.name} {formatAvailability(percentUp(level.down))}"
      x={right + 8}
      y={places[index]!}
      maxWidth={106}
    />
  {/each}
  <path class="line faint" d={linePath(curve)} />
  <path class="line served" d={linePath([...curve.filter(([at]) => at < x(finished)), pointAt(finished)])} />
  <XAxis scale={x} y={BOTTOM} label="clicks" />
  <Playhead scale={linearScale([CROSSING_MS, RUN_MS], rangeOf(x))} {timeMs} top={TOP} bottom={BOTTOM} {seek} />
</Canvas>
