<script lang="ts">
  // Clicks stream through the services, and those that fail drop onto a pile under the one that failed them.
  import { bisectLeft, bisector, group, range, sum } from 'd3-array';
  import { mix } from '#sims/kernel/random.ts';
  import Crowd from '#charts/Crowd.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, ease, isNarrow, px } from '#charts/layout.ts';
  import type { Placed } from '#charts/marks.ts';
  import type { Point } from '#charts/paths.ts';
  import Tap from '#charts/Tap.svelte';
  import { shorten, textWidth } from '#charts/text.ts';
  import { formatAvailability } from '#quantities/downtime-text.ts';
  import { formatCompact, formatCount } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import { MOST_NINES } from './extra-nine.ts';
  import { countFinished, CROSSING_MS, startMs } from './timing.ts';

  interface Props {
    result: Result;
    timeMs: number;
    readoutMs: number;
    width: number;
    /** Makes each service a button. */
    onpress?: (index: number) => void;
  }
  const { result, timeMs, readoutMs, width, onpress }: Props = $props();

  type Fall = { atMs: number; from: Point; to: Point };
  const STREAM_Y = 94;
  const FLOOR_Y = 178;
  const PILE_ROWS = 4;
  const MARK_PX = 11;
  const FALL_MS = 400;
  const { services, fellAt } = $derived(result);
  const pitch = $derived(width / (services.length + 0.8));
  const gateX = (index: number): number => px((index + 0.8) * pitch);
  const gateWidth = $derived(clamp(pitch / 4, 1, 14));
  const named = $derived(pitch >= 46);
  const pileColumns = $derived(clamp(Math.floor((pitch - 6) / MARK_PX), 1, 12));
  const radius = $derived(clamp(pitch / 2.4, 1.5, 4.5));

  const laneY = (click: number): number => STREAM_Y + (mix(click, 1) % 21);
  /** When a click has come as far as `x`. */
  const reachesMs = (click: number, x: number): number => startMs(click, fellAt.length) + (x / width) * CROSSING_MS;
  const failedByGate = $derived(group(fellAt.keys(), (click) => fellAt[click]! - 1));
  const failedAt = (gate: number): number[] => failedByGate.get(gate) ?? [];
  const mostFailed = $derived(Math.max(1, ...services.map((_, gate) => failedAt(gate).length)));
  const perMark = $derived(Math.ceil(mostFailed / (pileColumns * PILE_ROWS)));

  /** The triangles, in the order in which they drop. */
  const falls = $derived.by(() => {
    const columns = clamp(Math.ceil(mostFailed / perMark / PILE_ROWS), 1, pileColumns);
    const fallsAt = (gate: number): Fall[] =>
      failedAt(gate)
        .filter((_, index) => index % perMark === 0)
        .map((click, mark) => {
          const column = mark % columns;
          const fromMiddle = Math.ceil(column / 2) * (column % 2 === 1 ? 1 : -1) - (columns % 2 === 0 ? 0.5 : 0);
          const to: Point = [
            gateX(gate) + fromMiddle * MARK_PX,
            FLOOR_Y - 5 - Math.floor(mark / columns) * (MARK_PX - 1),
          ];
          return { atMs: reachesMs(click, gateX(gate)), from: [gateX(gate), laneY(click)], to };
        });
    return range(services.length)
      .flatMap(fallsAt)
      .sort((a, b) => a.atMs - b.atMs);
  });
  const startedBy = bisector(({ atMs }: { atMs: number }) => atMs).right;
  const [landed, dropped] = $derived([startedBy(falls, timeMs - FALL_MS), startedBy(falls, timeMs)]);
  const falling = $derived(
    falls.slice(landed, dropped).map(({ atMs, from, to }): Placed => {
      const part = (timeMs - atMs) / FALL_MS;
      return ['failed', ease(from[0], to[0], part), ease(from[1], to[1], part)];
    }),
  );

  const shownEvery = $derived(Math.ceil(fellAt.length / (isNarrow(width) ? 900 : 2500)));
  const runners = $derived(
    range(fellAt.length)
      .filter((click) => click % shownEvery === 0 || (fellAt[click]! > 0 && perMark === 1))
      .map((click) => ({
        atMs: reachesMs(click, 0),
        y: laneY(click),
        endX: fellAt[click] ? gateX(fellAt[click] - 1) : width,
      })),
  );
  const stream = $derived.by(() => {
    const [nowMs, pxPerMs, paidX] = [timeMs, width / CROSSING_MS, gateX(services.length - 1)];
    return runners
      .slice(startedBy(runners, nowMs - CROSSING_MS), startedBy(runners, nowMs))
      .map(({ atMs, y, endX }): Placed => {
        const x = (nowMs - atMs) * pxPerMs;
        return [x > paidX ? 'served' : 'waiting', x, y, x > 0 && x < endX ? 1 : 0];
      });
  });

  const fallen = $derived(
    services.map((_, gate) =>
      bisector((click: number) => reachesMs(click, gateX(gate))).right(failedAt(gate), readoutMs),
    ),
  );
  const paidText = $derived(`${formatCount(bisectLeft(failedAt(-1), countFinished(readoutMs, fellAt.length)))} paid`);
</script>

<Key kind="failed" x={0} y={12} text="{formatCount(sum(fallen))} failed" />
<Key kind="served" x={width - 18 - textWidth(paidText)} y={12} text={paidText} />
<rect class="band" y={STREAM_Y - 25} {width} height="50" rx="6" />
<Crowd marks={stream} radius={3} />
<path class="axis" d="M0,{FLOOR_Y}H{width}" />
{#each services as { name, availability }, index (index)}
  {const x = $derived(gateX(index))}
  {const stagger = $derived(pitch < 70 && index % 2 === 1 ? 13 : 0)}
  <rect
    class={['box', { thin: !named }]}
    x={x - gateWidth / 2}
    y={STREAM_Y - 29}
    width={gateWidth}
    height="58"
    rx="4"
  />
  {#if named}
    {const text = $derived(shorten(name, pitch < 70 ? 1.5 * pitch : pitch - 6))}
    <Label class="strong" {text} {x} y={44 - stagger} anchor="middle" />
    <Label class="muted" text={shorten(formatAvailability(availability, 6), pitch + 2)} {x} y={59} anchor="middle" />
  {/if}
  {#if onpress && named}
    {const reach = $derived(Math.min(pitch - 2, 76))}
    {const label = $derived(`${name}, ${formatAvailability(availability, 6)}: change its nines`)}
    <Tap x={x - reach / 2} y={32} width={reach} height={STREAM_Y} {label} ontap={() => onpress(index)}>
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
