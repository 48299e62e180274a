<script lang="ts">
  // Clicks stream through the services, and those that fail drop onto a pile under the one that failed them.
  import { mix } from '#sims/kernel/random.ts';
  import { formatAvailability } from '#quantities/downtime-text.ts';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, ease, isNarrow, px } from '#charts/layout.ts';
  import { markPath } from '#charts/marks.ts';
  import Tap from '#charts/Tap.svelte';
  import { shorten, textWidth } from '#charts/text.ts';
  import { formatCompact, formatCount } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import { MOST_NINES } from './extra-nine.ts';
  import { CROSSING_MS, startMs } from './timing.ts';

  interface Props {
    result: Result;
    timeMs: number;
    width: number;
    /** Makes each service a button. */
    onpress?: (index: number) => void;
  }
  const { result, timeMs, width, onpress }: Props = $props();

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

  const failures = $derived(services.map((_, index) => fellAt.filter((at) => at === index + 1).length));
  const perMark = $derived(Math.ceil(Math.max(1, ...failures) / (pileColumns * PILE_ROWS)));
  const shownEvery = $derived(Math.ceil(fellAt.length / (isNarrow(width) ? 900 : 2500)));

  function pilePlace(gate: number, mark: number): [number, number] {
    const columns = clamp(Math.ceil(Math.max(...failures) / perMark / PILE_ROWS), 1, pileColumns);
    const column = mark % columns;
    const fromMiddle = Math.ceil(column / 2) * (column % 2 === 1 ? 1 : -1) - (columns % 2 === 0 ? 0.5 : 0);
    return [gateX(gate) + fromMiddle * MARK_PX, FLOOR_Y - 5 - Math.floor(mark / columns) * (MARK_PX - 1)];
  }

  const now = $derived.by(() => {
    const paths = { waiting: '', served: '', failed: '' };
    const fallen = services.map(() => 0);
    let paid = 0;
    for (let click = 0; click < fellAt.length; click++) {
      const ageMs = timeMs - startMs(click, fellAt.length);
      if (ageMs <= 0) break;
      const gate = fellAt[click]! - 1;
      const x = (ageMs / CROSSING_MS) * width;
      const y = STREAM_Y + (mix(click, 1) % 21);
      if (gate >= 0 && x >= gateX(gate)) {
        const mark = fallen[gate]!++ / perMark;
        if (!Number.isInteger(mark)) continue;
        const fall = (ageMs - (gateX(gate) / width) * CROSSING_MS) / FALL_MS;
        const [pileX, pileY] = pilePlace(gate, mark);
        paths.failed += markPath('failed', ease(gateX(gate), pileX, fall), ease(y, pileY, fall), radius);
      } else if (x >= width) paid++;
      else if (click % shownEvery === 0 || (gate >= 0 && perMark === 1)) {
        const kind = x > gateX(services.length - 1) ? 'served' : 'waiting';
        paths[kind] += markPath(kind, x, y, 3);
      }
    }
    return { paths, fallen, paid };
  });
  const paidText = $derived(`${formatCount(now.paid)} paid`);
</script>

<Key kind="failed" x={0} y={12} text="{formatCount(now.fallen.reduce((sum, count) => sum + count))} failed" />
<Key kind="served" x={width - 18 - textWidth(paidText)} y={12} text={paidText} />
<rect class="band" y={STREAM_Y - 25} {width} height="50" rx="6" />
<path class="mark waiting" d={now.paths.waiting} />
<path class="mark served" d={now.paths.served} />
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
    <Label
      class="strong"
      text={shorten(name, pitch < 70 ? 1.5 * pitch : pitch - 6)}
      {x}
      y={44 - stagger}
      anchor="middle"
    />
    <Label class="muted" text={shorten(formatAvailability(availability, 6), pitch + 2)} {x} y={59} anchor="middle" />
  {/if}
  {#if onpress && named}
    {const reach = $derived(Math.min(pitch - 2, 76))}
    <Tap
      x={x - reach / 2}
      y={32}
      width={reach}
      height={STREAM_Y}
      label="{name}, {formatAvailability(availability, 6)}: change its nines"
      ontap={() => onpress(index)}
    >
      <circle class="knob" cx={x} cy={STREAM_Y} r="11" />
      <text class="strong" {x} y={STREAM_Y + 4} text-anchor="middle">{availability < MOST_NINES ? '+9' : '↺'}</text>
    </Tap>
  {/if}
  {#if pitch >= 26}
    <text class="failed" {x} y={FLOOR_Y + 15} text-anchor="middle">{formatCompact(now.fallen[index]!)}</text>
  {/if}
{/each}
{#if !named}<text class="strong" x={width / 2} y="56" text-anchor="middle">{services.length} services</text>{/if}
<path class="mark failed" d={now.paths.failed} />
{#if perMark > 1}
  <text class="muted" x={width} y={FLOOR_Y + 31} text-anchor="end">
    a triangle is up to {formatCount(perMark)} clicks
  </text>
{/if}
