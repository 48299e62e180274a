<script lang="ts">
  // Clicks stream through the services, and those that fail drop onto a pile under the one that failed them.
  import { sum } from 'd3-array';
  import { mix } from '#sims/kernel/random.ts';
  import Crowd from '#charts/Crowd.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, ease, isNarrow, px } from '#charts/layout.ts';
  import type { Placed } from '#charts/marks.ts';
  import { countBy, flightsAt } from '#charts/moment.ts';
  import type { Point } from '#charts/paths.ts';
  import Tap from '#charts/Tap.svelte';
  import { shorten, textWidth } from '#charts/text.ts';
  import { formatAvailability } from '#quantities/downtime-text.ts';
  import { formatCompact, formatCount } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { MOST_NINES, nextNine } from './extra-nine.ts';
  import { CROSSING_MS, startMs } from './timing.ts';

  const { params, result, timeMs, readoutMs, width, set }: ViewProps<Params, Result> = $props();

  const STREAM_Y = 94;
  const FLOOR_Y = 178;
  const PILE_ROWS = 4;
  const MARK_PX = 11;
  const FALL_MS = 400;
  const { services } = $derived(result);
  const pitch = $derived(width / (services.length + 0.8));
  const gateX = (index: number): number => px((index + 0.8) * pitch);
  const gatePx = $derived(clamp(pitch / 4, 1, 14));
  const named = $derived(pitch >= 46);
  const pileColumns = $derived(clamp(Math.floor((pitch - 6) / MARK_PX), 1, 12));
  const radius = $derived(clamp(pitch / 2.4, 1.5, 4.5));

  const clicks = $derived(
    Array.from(result.fellAt, (at, serial) => {
      const endX = at ? gateX(at - 1) : width;
      return { atMs: startMs(serial, params.clicks), y: STREAM_Y + (mix(serial, 1) % 21), gate: at - 1, endX };
    }),
  );
  /** By gate, the clicks that fail there, each timed from when it gets there. */
  const failures = $derived.by(() => {
    const byGate = services.map((): typeof clicks => []);
    for (const click of clicks)
      byGate[click.gate]?.push({ ...click, atMs: click.atMs + (click.endX / width) * CROSSING_MS });
    return byGate;
  });
  const mostFailed = $derived(Math.max(1, ...failures.map(({ length }) => length)));
  const perMark = $derived(Math.ceil(mostFailed / (pileColumns * PILE_ROWS)));
  const columns = $derived(clamp(Math.ceil(mostFailed / perMark / PILE_ROWS), 1, pileColumns));

  function pilePlace(x: number, mark: number): Point {
    const column = mark % columns;
    const fromMiddle = Math.ceil(column / 2) * (column % 2 === 1 ? 1 : -1) - (columns % 2 === 0 ? 0.5 : 0);
    return [x + fromMiddle * MARK_PX, FLOOR_Y - 5 - Math.floor(mark / columns) * (MARK_PX - 1)];
  }
  const falls = $derived(
    failures
      .flatMap((all) =>
        all.flatMap((click, at) => (at % perMark ? [] : { ...click, to: pilePlace(click.endX, at / perMark) })),
      )
      .sort((a, b) => a.atMs - b.atMs),
  );
  const landed = $derived(countBy(falls, timeMs - FALL_MS));
  const falling = $derived(
    flightsAt(falls, timeMs, FALL_MS).map(([{ endX, y, to }, part]): Placed => [
      'failed',
      ease(endX, to[0], part),
      ease(y, to[1], part),
    ]),
  );

  const every = $derived(Math.ceil(params.clicks / (isNarrow(width) ? 900 : 2500)));
  const followed = $derived(clicks.filter(({ gate }, serial) => serial % every === 0 || (gate >= 0 && perMark === 1)));
  const stream = $derived.by(() => {
    const [fullX, paidX] = [width, gateX(services.length - 1)];
    return flightsAt(followed, timeMs, CROSSING_MS).map(([{ y, endX }, part]): Placed => {
      const x = part * fullX;
      return [x > paidX ? 'served' : 'waiting', x, y, x > 0 && x < endX ? 1 : 0];
    });
  });

  const fallen = $derived(failures.map((all) => countBy(all, readoutMs)));
  const paying = $derived(clicks.filter(({ gate }) => gate < 0));
  const paidText = $derived(`${formatCount(countBy(paying, readoutMs - CROSSING_MS))} paid`);

  function addNine(index: number): void {
    const service = params.services[index]!;
    set({ services: params.services.with(index, { ...service, availability: nextNine(service.availability) }) });
  }
</script>

<Key kind="failed" x={0} y={12} text="{formatCount(sum(fallen))} failed" />
<Key kind="served" x={width - 18 - textWidth(paidText)} y={12} text={paidText} />
<rect class="band" y={STREAM_Y - 25} {width} height="50" rx="6" />
<Crowd marks={stream} radius={3} />
<path class="axis" d="M0,{FLOOR_Y}H{width}" />
{#each services as { name, availability }, index (index)}
  {const x = $derived(gateX(index))}
  {const stagger = $derived(pitch < 70 && index % 2 === 1 ? 13 : 0)}
  <rect class={['box', { thin: !named }]} x={x - gatePx / 2} y={STREAM_Y - 29} width={gatePx} height="58" rx="4" />
  {#if named}
    {const text = $derived(shorten(name, pitch < 70 ? 1.5 * pitch : pitch - 6))}
    <Label class="strong" {text} {x} y={44 - stagger} anchor="middle" />
    <Label class="muted" text={shorten(formatAvailability(availability, 6), pitch + 2)} {x} y={59} anchor="middle" />
  {/if}
  {#if params.services.length > 0 && named}
    {const reach = $derived(Math.min(pitch - 2, 76))}
    {const label = $derived(`${name}, ${formatAvailability(availability, 6)}: change its nines`)}
    <Tap x={x - reach / 2} y={32} width={reach} height={STREAM_Y} {label} ontap={() => addNine(index)}>
      <circle class="knob" cx={x} cy={STREAM_Y} r="11" />
      <text class="strong" {x} y={STREAM_Y + 4} text-anchor="middle">{availability < MOST_NINES ? '+9' : '↺'}</text>
    </Tap>
  {/if}
  {#if pitch >= 26}
    <text class="failed" {x} y={FLOOR_Y + 15} text-anchor="middle">{formatCompact(fallen[index]!)}</text>
  {/if}
{/each}
{#if !named}<text class="strong" x={width / 2} y="56" text-anchor="middle">{services.length} services</text>{/if}
<Crowd marks={falls.slice(0, landed).map(({ to }) => ['failed', ...to])} {radius} />
<Crowd marks={falling} {radius} />
{#if perMark > 1}
  <text class="muted" x={width} y={FLOOR_Y + 31} text-anchor="end">
    a triangle is up to {formatCount(perMark)} clicks
  </text>
{/if}
