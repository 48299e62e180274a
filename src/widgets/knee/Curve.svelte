<script lang="ts">
  // Goodput against load: the way up, the way down, and what lies between them.
  import Label from '#charts/Label.svelte';
  import { areaPath, linePath, type Point } from '#charts/paths.ts';
  import { domainOf, rangeOf, type Scale } from '#charts/scale.ts';
  import { formatRate } from '#quantities/format.ts';
  import type { Result, Reading } from './model.ts';
  import { arrowsPath, readingAt, smoothed } from './route.ts';

  interface Props {
    result: Result;
    /** As drawn: the way up, then the way down. */
    readings: Reading[];
    peak: number;
    /** How much of the test has run. */
    fraction: number;
    x: Scale;
    y: Scale;
    narrow: boolean;
  }
  const { result, readings, peak, fraction, x, y, narrow }: Props = $props();

  const [up, down] = $derived([readings.slice(0, result.up.length), readings.slice(result.up.length)]);
  const { knee, back, retraces, undefended, capacityPerS } = $derived(result);
  const pointOf = ({ load, goodput }: Pick<Reading, 'load' | 'goodput'>): Point => [x(load), y(goodput)];
  const origin: Point = $derived([x(0), y(0)]);
  const goingUpAt = (load: number): Point => pointOf(readingAt(readings, peak, load / peak / 2));
  const turn = $derived(pointOf(readingAt(readings, peak, 0.5)));
  const wayUp = $derived([origin, ...up.map(pointOf), turn]);
  const wayDown = $derived([turn, ...down.map(pointOf), origin]);
  /** At each load: how high the way up is, and how high the lower of the two ways. */
  const heights = $derived(wayUp.map(([at, high], index) => [at, high, Math.max(high, wayDown.at(-1 - index)![1])]));
  const idealTo = $derived(Math.min(domainOf(x)[1], domainOf(y)[1]));

  const now = $derived(readingAt(readings, peak, fraction));
  const [nowX, nowY] = $derived(pointOf(now));
  const passed = $derived(Math.floor(fraction * readings.length + 0.5));
  const isUp = $derived(fraction <= 0.5);
  const downLabel = $derived(
    readingAt(readings, peak, 1 - (0.26 * (knee?.load ?? 0) + 0.24 * (back?.load ?? 0)) / peak),
  );
</script>

<path class="served soft" d={areaPath(heights.map(([at, , low]) => [at!, y(0), low!]))} />
{#if !retraces}<path class="hatched" d={areaPath(heights.map(([at, high, low]) => [at!, low!, high!]))} />{/if}
<path class="line thin dashed muted" d="M{origin}L{x(idealTo)},{y(idealTo)}M{x(0)},{y(capacityPerS)}H{rangeOf(x)[1]}" />
<text class="muted" x={x(0) + 4} y={y(capacityPerS) + 15}>capacity</text>
<Label class="muted" text="everyone served" x={Math.max(x(idealTo), x(0) + 80)} y={y(idealTo) - 6} anchor="middle" />
{#if undefended?.knee}
  <path
    class="line thin late"
    d={linePath([origin, ...smoothed([...undefended.up, ...undefended.down], capacityPerS).map(pointOf), origin])}
  />
  {#if result.peakGoodputPerS > capacityPerS / 2}
    <Label class="late halo" text="with no defence" x={x(undefended.knee.load) - 4} y={y(0) - 9} anchor="end" />
  {/if}
{/if}

<path class="line" opacity="0.75" d={linePath(wayDown)} />
{#if !isUp}
  <path class="line thick" d={linePath([...wayDown.slice(0, passed - up.length + 1), [nowX, nowY]])} />
{/if}
<path class="line served" opacity="0.55" d={linePath(wayUp)} />
<path class="line thick served" d={linePath(isUp ? [...wayUp.slice(0, passed + 1), [nowX, nowY]] : wayUp)} />
<path d={arrowsPath(wayDown, narrow ? 30 : 70, narrow ? 90 : 170)} />
<path class="served" d={arrowsPath(wayUp, narrow ? 50 : 110, narrow ? 90 : 170)} />

{const labelled = $derived(goingUpAt(0.6 * (knee?.load ?? peak)))}
<Label class="served strong halo" text="way up" x={labelled[0] - 10} y={labelled[1] - 8} anchor="end" />
{#if retraces}
  <Label
    class="strong"
    text="way down"
    x={Math.max(labelled[0] + 8, x(0) + 40)}
    y={Math.min(labelled[1] + 20, y(0) - 6)}
  />
{:else}
  <Label class="strong halo" text="way down" x={x(downLabel.load)} y={y(downLabel.goodput) - 13} anchor="middle" />
  {#if back}
    {const [backX, backY] = $derived(pointOf(back))}
    <circle class="box" cx={backX} cy={backY} r="4" />
    <Label
      class="halo"
      text="back at {formatRate(back.load)}"
      x={backX - 9}
      y={backY - 5}
      anchor="end"
      maxWidth={narrow ? 50 : 200}
    />
  {/if}
{/if}
{#if knee?.load}
  {const [kneeX, kneeY] = $derived(goingUpAt(knee.load))}
  <Label
    class="strong large halo"
    text="the knee"
    x={Math.max(kneeX - 30, x(0) + 70)}
    y={kneeY - 26}
    anchor="end"
    to={[kneeX - 5, kneeY - 5]}
  />
  <circle class="box served" cx={kneeX} cy={kneeY} r="5" />
{/if}

<path class="line late dashed" d="M{nowX},{nowY}V{Math.min(nowY, y(Math.min(now.load, idealTo)))}" />
<circle class={['soft', isUp && 'served']} cx={nowX} cy={nowY} r="14" />
<circle class={[isUp && 'served']} cx={nowX} cy={nowY} r="7" />
