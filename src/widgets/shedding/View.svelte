<script lang="ts">
  // The server as a tank, with a pipe for each level. A pipe whose mouth is under water cannot get in.
  import { range } from 'd3-array';
  import Canvas from '#charts/Canvas.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import { ease, isNarrow, px } from '#charts/layout.ts';
  import type { Placed } from '#charts/marks.ts';
  import { countBy, flightsAt } from '#charts/moment.ts';
  import { linePath } from '#charts/paths.ts';
  import TimeSpent from '#charts/TimeSpent.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, timeMs, readoutMs, width }: ViewProps<Params, Result> = $props();

  const NAMES = ['Payments', 'Browsing', 'Reports', 'Prefetching'];
  const TOP = 58;
  const LANE_PX = 48;
  const FLOOR = TOP + 5 * LANE_PX - 36;
  const FLIGHT_MS = 700;
  const AFTER_MS = 160;
  const narrow = $derived(isNarrow(width));
  const tankPx = $derived(narrow ? 52 : 150);
  const tankX = $derived(width - tankPx - 2);
  const bendX = $derived(tankX - (narrow ? 72 : 190));

  // The lanes are evenly spaced at the four inlets; the tank's empty bottom is cut short.
  const fillY = (fill: number): number =>
    fill < 0.4 ? FLOOR - ((FLOOR - TOP - 3 * LANE_PX) * fill) / 0.4 : TOP + 5 * LANE_PX * (1 - fill);
  const inletsY = $derived(result.levels.map(({ inlet }) => fillY(inlet)));
  const pipeY = (level: number, x: number): number =>
    ease(TOP + level * LANE_PX, inletsY[level]!, (x - bendX) / (tankX - bendX - 16));
  const pipeXs = $derived([0, ...range(17).map((step) => bendX + ((tankX - bendX) * step) / 16)]);

  const fillAt = (atMs: number): number => result.arrivals[countBy(result.arrivals, atMs) - 1]?.fill ?? 0;
  const fill = $derived(fillAt(timeMs));
  const waterY = $derived(px(fillY(fill)));
  const every = $derived(Math.ceil(params.load / (narrow ? 90 : 250)));
  const followed = $derived(
    result.arrivals.flatMap((arrival, index) => (index % every ? [] : { ...arrival, scatter: (index * 0.618034) % 1 })),
  );
  const marks = $derived([
    ...flightsAt(followed, timeMs, AFTER_MS).map(([{ level, admitted, scatter }, part]): Placed => {
      const [y, size] = [inletsY[level]!, Math.min(1, 0.3 + 3 * (1 - part))];
      if (admitted) return ['served', tankX + (0.3 + 0.6 * scatter) * tankPx * part, y + 40 * part * part, size];
      return ['refused', tankX - 7 - (narrow ? 26 : 60) * scatter * part, y + 10 + 22 * part, size];
    }),
    ...flightsAt(followed, timeMs + FLIGHT_MS, FLIGHT_MS).map(([{ level, scatter }, part]): Placed => {
      const x = tankX * part;
      return ['waiting', x, pipeY(level, x) + 8 * scatter - 4];
    }),
  ]);
</script>

<Canvas {width} height={FLOOR + 76} label="Four kinds of traffic flowing into a server that is nearly full">
  {#each result.levels as { criticality, asked, served }, level (level)}
    {const d = $derived(linePath(pipeXs.map((x) => [x, pipeY(level, x)])))}
    <path class="line faint" style:stroke-width="20px" style:stroke-linecap="butt" opacity="0.5" {d} />
    {const percent = $derived(asked > 0 ? Math.round((100 * served) / asked) : 100)}
    <text class="strong" y={TOP + level * LANE_PX - 16}>
      {NAMES[level]}<tspan class={percent < 50 ? 'refused' : 'served'} x="78">
        {percent}% served
      </tspan>{#if !narrow}<tspan class="muted code" x="170" font-weight="400">{criticality}</tspan>{/if}
    </text>
  {/each}

  {#if params.where === 'late'}
    {const x = $derived(narrow ? bendX - 40 : bendX - 150)}
    {#each NAMES as name, level (name)}
      <rect class="box" {x} y={TOP + level * LANE_PX - 11} width={narrow ? 32 : 90} height="22" rx="5" />
    {/each}
    <Label class="muted" x={x + (narrow ? 16 : 45)} y={14} anchor="middle" text="first {params.spent}% of the work" />
  {/if}
  {#if params.policy === 'criticality' && params.tag === 'lost'}
    <path class="line thin dashed" d="M{bendX},{TOP - 12}V{FLOOR - 28}" />
    <Label x={bendX} y={FLOOR - 14} anchor="middle" text="tag lost here" />
  {/if}

  <rect class="soft waiting" x={tankX} y={waterY} width={tankPx} height={px(FLOOR - waterY)} />
  <path class="line waiting" d="M{tankX},{waterY}h{tankPx}" />
  <path class="line" d="M{tankX},{TOP - 18}V{FLOOR}h{tankPx}V{TOP - 18}" />
  {#each result.levels as { inlet }, level (level)}
    <rect class={fill < inlet ? 'inverse' : 'refused'} x={tankX - 3} y={inletsY[level]! - 10} width="6" height="20" />
  {/each}
  <text class="strong" x={tankX + tankPx / 2} y="14" text-anchor="middle">Server</text>
  <Label
    class="muted"
    x={tankX + tankPx / 2}
    y={30}
    anchor="middle"
    text="{Math.round(100 * fillAt(readoutMs))}% full"
  />
  <Crowd {marks} radius={narrow ? 4 : 5} />

  <TimeSpent title="The server’s time" {...result.time} refusedWords="wasted" y={FLOOR + 16} {width} />
</Canvas>
