<script lang="ts">
  // Goodput against load: the way up, the way down, and what lies between them.
  import Area from '#charts/Area.svelte';
  import Label from '#charts/Label.svelte';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import { getPlot } from '#charts/plot.ts';
  import Rule from '#charts/Rule.svelte';
  import { domainOf } from '#charts/scale.ts';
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
    narrow: boolean;
  }
  const { result, readings, peak, fraction, narrow }: Props = $props();

  const plot = getPlot();
  const { x, y, left, bottom } = $derived(plot());
  const [up, down] = $derived([readings.slice(0, result.up.length), readings.slice(result.up.length)]);
  const { knee, back, retraces, undefended, capacityPerS } = $derived(result);
  const pointOf = ({ load, goodput }: Pick<Reading, 'load' | 'goodput'>): Point => [load, goodput];
  const inPixels = ([load, goodput]: Point): Point => [x(load), y(goodput)];
  const pointAt = (share: number): Point => pointOf(readingAt(readings, peak, share));
  const ORIGIN: Point = [0, 0];
  const wayUp = $derived([ORIGIN, ...up.map(pointOf), pointAt(0.5)]);
  const wayDown = $derived([pointAt(0.5), ...down.map(pointOf), ORIGIN]);
  const lower = $derived(wayUp.map(([load, high], index): Point => [load, Math.min(high, wayDown.at(-1 - index)![1])]));
  const idealTo = $derived(Math.min(domainOf(x)[1], domainOf(y)[1]));

  const now = $derived(pointAt(fraction));
  const [nowX, nowY] = $derived(inPixels(now));
  const passed = $derived(Math.floor(fraction * readings.length + 0.5));
  const isUp = $derived(fraction <= 0.5);
</script>

<Area class="served soft" points={lower} />
{#if !retraces}<Area class="hatched" points={wayUp} over={lower} />{/if}
<Line class="thin dashed muted" points={[ORIGIN, [idealTo, idealTo]]} />
<Rule y={capacityPerS} tone="muted" />
<text class="muted" x={left + 4} y={y(capacityPerS) + 15}>capacity</text>
<Label class="muted" text="everyone served" x={Math.max(x(idealTo), left + 80)} y={y(idealTo) - 6} anchor="middle" />
{#if undefended?.knee}
  {const bare = $derived(smoothed([...undefended.up, ...undefended.down], capacityPerS))}
  <Line class="thin late" points={[ORIGIN, ...bare.map(pointOf), ORIGIN]} />
  {#if result.peakGoodputPerS > capacityPerS / 2}
    <Label class="late halo" text="with no defence" x={x(undefended.knee.load) - 4} y={bottom - 9} anchor="end" />
  {/if}
{/if}

<Line opacity={0.75} points={wayDown} />
{#if !isUp}<Line class="thick" points={[...wayDown.slice(0, passed - up.length + 1), now]} />{/if}
<Line class="served" opacity={0.55} points={wayUp} />
<Line class="thick served" points={isUp ? [...wayUp.slice(0, passed + 1), now] : wayUp} />
<path d={arrowsPath(wayDown.map(inPixels), narrow ? 30 : 70, narrow ? 90 : 170)} />
<path class="served" d={arrowsPath(wayUp.map(inPixels), narrow ? 50 : 110, narrow ? 90 : 170)} />

{const [upX, upY] = $derived(inPixels(pointAt((0.3 * (knee?.load ?? peak)) / peak)))}
<Label class="served strong halo" text="way up" x={upX - 10} y={upY - 8} anchor="end" />
{#if retraces}
  <Label class="strong" text="way down" x={Math.max(upX + 8, left + 40)} y={Math.min(upY + 20, bottom - 6)} />
{:else}
  {const [downX, downY] = $derived(inPixels(pointAt(1 - (0.26 * (knee?.load ?? 0) + 0.24 * (back?.load ?? 0)) / peak)))}
  <Label class="strong halo" text="way down" x={downX} y={downY - 13} anchor="middle" />
  {#if back}
    {const [backX, backY] = $derived(inPixels(pointOf(back)))}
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
  {const [kneeX, kneeY] = $derived(inPixels(pointAt(knee.load / peak / 2)))}
  <Label
    class="strong large halo"
    text="the knee"
    x={Math.max(kneeX - 30, left + 70)}
    y={kneeY - 26}
    anchor="end"
    to={[kneeX - 5, kneeY - 5]}
  />
  <circle class="box served" cx={kneeX} cy={kneeY} r="5" />
{/if}

<path class="line late dashed" d="M{nowX},{nowY}V{Math.min(nowY, y(Math.min(now[0], idealTo)))}" />
<circle class={['soft', isUp && 'served']} cx={nowX} cy={nowY} r="14" />
<circle class={[isUp && 'served']} cx={nowX} cy={nowY} r="7" />
