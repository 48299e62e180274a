<script lang="ts">
  import { downtimeMs, percentUp } from '#sims/math/availability.ts';
  import Canvas from '#charts/Canvas.svelte';
  import Funnel from '#charts/Funnel.svelte';
  import Handle from '#charts/Handle.svelte';
  import { heldUnderDrag } from '#charts/held.svelte.ts';
  import { clamp, isNarrow, spread } from '#charts/layout.ts';
  import Tap from '#charts/Tap.svelte';
  import { textWidth } from '#charts/text.ts';
  import { nearestStop, stopsOf } from '#contract/stops.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params, Result } from './definition.ts';
  import { AVAILABILITY, LEVELS, PERIODS, spellOut } from './periods.ts';
  import { cellsPath, placeOn, rulersFor, timeAt, type Ruler } from './rulers.ts';

  const { params, result, width, set }: ViewProps<Params, Result> = $props();

  const LEVEL_PX = 60;
  const STOPS = stopsOf(AVAILABILITY);
  const periodMs = $derived(PERIODS[params.per].ms);
  const lostMs = $derived(result.downFraction * periodMs);
  const rulers = $derived(rulersFor(params.per, width, isNarrow(width)));
  const finestHolding = (ms: number): Ruler => rulers.findLast(({ spanMs }) => ms <= spanMs) ?? rulers[0]!;
  const choose = (availability: number): void => set({ availability, downtime: Infinity });

  // A drag stays on the ruler where it began, or the scale would change under the pointer.
  const active = $derived.by(heldUnderDrag(() => finestHolding(lostMs)));
  const knobX = $derived(clamp(placeOn(active, lostMs), 0, width));
  // On the calendar the knob keeps to the top, clear of the first days.
  const knobY = $derived(active.top + (active.stack > 1 ? 10 : active.cellHeight / 2));
  const words = $derived(`${spellOut(lostMs)} down`);
  const tagWidth = $derived(textWidth(words) + 16);
  const tagLeft = $derived(knobX + 14 + tagWidth < width ? knobX + 14 : Math.max(0, knobX - 14 - tagWidth));

  function drag(x: number): void {
    const fraction = Math.min(timeAt(active, clamp(x, 1, width)), active.spanMs) / periodMs;
    choose(percentUp(Number(fraction.toPrecision(2))));
  }
</script>

<Canvas {width} height={rulers.at(-1)!.bottom + 20} label="The downtime, to scale, at four magnifications">
  {#each rulers as ruler, index (index)}
    {const { top, bottom, spanMs, cellWidth, title } = $derived(ruler)}
    {const levels = $derived(
      LEVELS.filter((level) => level !== 99.5 && finestHolding(downtimeMs(level, periodMs)) === ruler),
    )}
    {const ticks = $derived(levels.map((level) => placeOn(ruler, downtimeMs(level, periodMs))))}
    {const places = $derived(spread(ticks, LEVEL_PX, LEVEL_PX / 2, width - LEVEL_PX / 2))}
    {#if index < rulers.length - 1}
      <Funnel from={[0, cellWidth - 1]} top={bottom} bottom={rulers[index + 1]!.top} left={0} right={width} />
    {/if}
    <path class="served" opacity="0.3" d={cellsPath(ruler, spanMs)} />
    {#if lostMs > spanMs}<path class="inverse" d={cellsPath(ruler, spanMs)} />{/if}
    <path class="failed" opacity={lostMs > spanMs ? 0.4 : 1} d={cellsPath(ruler, lostMs)} />
    <text class="muted" x={width} y={bottom + 15} text-anchor="end">{title}{lostMs > spanMs ? ', all down' : ''}</text>
    {#each levels as level, at (level)}
      <path class="line thin" d="M{places[at]},{top - 8}L{ticks[at]},{top - 2}v2" />
      <Tap
        x={places[at]! - LEVEL_PX / 2}
        y={top - 26}
        width={LEVEL_PX}
        height={24}
        label="{level}%"
        pressed={level === result.availability}
        ontap={() => choose(level)}
      >
        <text class={{ strong: level === result.availability }} x={places[at]} y={top - 11} text-anchor="middle">
          {level}%
        </text>
      </Tap>
    {/each}
  {/each}
  <rect class="box thin failed" x={tagLeft} y={knobY - 10} width={tagWidth} height="20" rx="10" />
  <text class="failed strong" x={tagLeft + tagWidth / 2} y={knobY + 4} text-anchor="middle">{words}</text>
  <Handle
    x={knobX}
    y={knobY}
    label="Downtime"
    value={lostMs}
    valueText="{words}, {result.written}"
    min={0}
    max={periodMs}
    ondrag={drag}
    onstep={(steps) => choose(STOPS[clamp(nearestStop(STOPS, result.availability) - steps, 0, STOPS.length - 1)]!)}
  />
</Canvas>
