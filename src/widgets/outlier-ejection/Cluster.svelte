<script lang="ts">
  // The proxy, its hosts, and under them a bench with as many seats as the cap allows.
  import { pointRadial } from 'd3-shape';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, ease, px } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import type { Placed } from '#charts/marks.ts';
  import { sceneTimeMs } from '#charts/moment.ts';
  import type { Point } from '#charts/paths.ts';
  import Tap from '#charts/Tap.svelte';
  import { formatClock, formatDuration, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import { clusterLayout, ROW_PX } from './layout.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, readoutMs, width, set }: ViewProps<Params, Result> = $props();

  const { columns, hostsY, ejectedY, seatsY } = $derived(clusterLayout(params.hosts, result.seats, width));
  const pitch = $derived(Math.min(80, width / columns));
  const side = $derived(Math.min(48, pitch - 4));
  function placeOf(index: number, count: number, top: number): Point {
    const left = (width - Math.min(count, columns) * pitch) / 2;
    return [left + ((index % columns) + 0.5) * pitch, top + Math.floor(index / columns) * ROW_PX];
  }
  const seatOf = (seat: number): Point => placeOf(seat, result.seats, seatsY);
  const hintPx = $derived(Math.min(130, width / 2 - 36));
  const seatsBottom = $derived(seatsY + Math.ceil(result.seats / columns) * ROW_PX);

  type Ejection = Result['ejections'][number];
  const isOut = ({ fromMs, untilMs }: Ejection, atMs: number): boolean =>
    fromMs <= atMs && (atMs < untilMs || untilMs === params.duration);
  const changesMs = $derived(result.ejections.map(({ fromMs }) => fromMs));
  const sceneMs = $derived(sceneTimeMs(changesMs, timeMs, readoutMs));
  const out = $derived(result.ejections.filter((ejection) => isOut(ejection, sceneMs)));
  const panic = $derived(out.length > params.hosts / 2);
  const hosts = $derived(
    result.health.map((intervals, index) => ({
      home: placeOf(index, params.hosts, hostsY),
      sick: intervals.findLast(({ fromMs }) => fromMs <= sceneMs)!.is === 'failing',
      benched: out.some(({ host }) => host === index),
      latest: result.ejections.findLast(({ host, fromMs }) => host === index && fromMs <= sceneMs),
    })),
  );

  const moveMs = $derived(params.duration / 100);
  /** How far a host has gone from its place to its seat, from 0 to 1. */
  function awayOf(ejection: Ejection): number {
    const awayMs = isOut(ejection, timeMs) ? timeMs - ejection.fromMs : ejection.untilMs + moveMs - timeMs;
    return clamp(awayMs / moveMs, 0, 1);
  }
  const laps = $derived(timeMs / moveMs / 3);
  const requests = $derived(
    hosts.map(({ home: [x, y], sick, benched }, index): Placed => {
      const gone = (laps + index * 0.38) % 1;
      const [kind, along] = sick ? (['failed', 1 - gone] as const) : (['waiting', gone] as const);
      return [kind, width / 2 + (x - width / 2) * along, 30 + (y - 30) * along, benched && !panic ? 0 : 1];
    }),
  );
  const hand = $derived(pointRadial((2 * Math.PI * timeMs) / params.interval, 10).map(px));

  const remark = $derived.by(() => {
    const stuck = hosts.filter(({ sick, benched }) => sick && !benched).length;
    if (panic) return 'Over half are out, so the proxy panics and sends to all.';
    if (stuck && out.length === result.seats) return `No room for ${plural(stuck, 'sick host')}.`;
    if (!out[0]) return 'Nobody is out.';
    const { host, fromMs, forMs } = out[0];
    const backMs = Math.ceil((fromMs + forMs) / params.interval) * params.interval;
    return `Host ${host + 1} got ${formatDuration(forMs)}, and returns at the sweep at ${formatClock(backMs, params.duration)}.`;
  });

  function toggle(host: number, sick: boolean): void {
    const at = Math.floor(timeMs);
    const kept = params.sick.filter((change) => change.host !== host || change.at < at);
    set({ sick: [...kept, { at, host, is: sick ? 'healthy' : 'failing' }] });
  }
</script>

{#snippet vacancy([x, y]: Point)}
  <rect class="line thin dashed muted" x={x - side / 2} {y} width={side} height="40" rx="6" />
{/snippet}

{#each hosts as { home, sick, benched }, index (index)}
  {#if benched}{@render vacancy(home)}{/if}
  {#if !benched || panic}<path class={sick ? 'line thin failed' : 'grid'} d="M{width / 2},30L{home}" />{/if}
{/each}
{#if params.rate > 0}<Crowd marks={requests} radius={4} />{/if}
<rect x={width / 2 - 32} y="2" width="64" height="28" rx="6" />
<text class="inverse strong" x={width / 2} y="20" text-anchor="middle">Envoy</text>
<Label class="muted" text="Press a host to make it sick or well." x={0} y={12} maxWidth={hintPx} />
<text class="muted" x={width - 36} y="20" text-anchor="end">sweep</text>
<circle class="box" cx={width - 16} cy="16" r="13" />
<path class="line" d="M{width - 16},16l{hand}" />
<path d="M{width - 16},5l-4,-6h8z" />

<rect class="band" y={ejectedY} {width} height={seatsBottom - ejectedY + 34} rx="8" />
<text x={width / 2} y={ejectedY + 18} text-anchor="middle">
  <tspan class="strong">Ejected: room for {result.seats}</tspan>
  ({params.alwaysOne && params.cap * params.hosts < 100 ? 'always one' : `${params.cap}% of ${params.hosts}`})
</text>
{#each { length: result.seats }, seat (seat)}{@render vacancy(seatOf(seat))}{/each}
<Label text={remark} x={width / 2} y={seatsBottom + 10} maxWidth={width - 16} anchor="middle" />

{#each hosts as { home, sick, latest }, index (index)}
  {const away = $derived(latest ? awayOf(latest) : 0)}
  {const seat = $derived(latest ? seatOf(latest.seat) : home)}
  {const [x, y] = $derived([px(ease(home[0], seat[0], away)), px(ease(home[1], seat[1], away))])}
  {const box = $derived({ x: x - side / 2, y, width: side, height: 40 })}
  {const leftPx = $derived(latest ? px(40 * clamp(1 - (sceneMs - latest.fromMs) / latest.forMs, 0, 1)) : 0)}
  <Tap {...box} label="Host {index + 1} is sick" pressed={sick} ontap={() => toggle(index + 1, sick)}>
    <rect class={['box', sick ? 'failed' : 'thin']} {...box} rx="6" />
    {#if leftPx > 0}<rect class="soft" {...box} y={y + 40 - leftPx} height={leftPx} rx="6" />{/if}
    <text {x} y={y + 16} text-anchor="middle">{index + 1}</text>
    <Mark kind={sick ? 'failed' : 'served'} {x} y={y + 28} />
  </Tap>
{/each}
