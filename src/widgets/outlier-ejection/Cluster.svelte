<script lang="ts">
  // The proxy, its hosts, and under them a bench with as many seats as the cap allows.
  import Label from '#charts/Label.svelte';
  import { clamp, ease } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import type { Point } from '#charts/paths.ts';
  import Tap from '#charts/Tap.svelte';
  import { formatClock, formatDuration, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import { clusterLayout, ROW_PX } from './layout.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, width, set }: Omit<ViewProps<Params, Result>, 'seek' | 'readoutMs'> = $props();

  const { columns, hostsY, ejectedY, seatsY } = $derived(clusterLayout(params.hosts, result.seats, width));
  const pitch = $derived(Math.min(80, width / columns));
  const side = $derived(Math.min(48, pitch - 4));
  function placeOf(index: number, count: number, top: number): Point {
    const left = (width - Math.min(count, columns) * pitch) / 2;
    return [left + ((index % columns) + 0.5) * pitch, top + Math.floor(index / columns) * ROW_PX];
  }
  const outline = ([x, y]: Point): Record<'x' | 'y' | 'width' | 'height', number> => ({
    x: x - side / 2,
    y,
    width: side,
    height: 40,
  });

  const moveMs = $derived(params.duration / 100);
  const isOut = ({ untilMs }: { untilMs: number }): boolean => timeMs < untilMs || untilMs === params.duration;
  const recent = $derived(
    result.ejections.filter(({ fromMs, untilMs }) => fromMs <= timeMs && timeMs < untilMs + moveMs),
  );
  const out = $derived(recent.filter(isOut));
  const panic = $derived(out.length > params.hosts / 2);
  const hosts = $derived(
    result.health.map((intervals, index) => {
      const home = placeOf(index, params.hosts, hostsY);
      const ejection = recent.findLast(({ host }) => host === index);
      const sick = intervals.findLast(({ fromMs }) => fromMs <= timeMs)!.is === 'failing';
      if (!ejection) return { home, at: home, sick, benched: false, left: 0 };
      const { seat, fromMs, untilMs, forMs } = ejection;
      const benched = isOut(ejection);
      const away = benched ? (timeMs - fromMs) / moveMs : 1 - (timeMs - untilMs) / moveMs;
      const to = placeOf(seat, result.seats, seatsY);
      const at: Point = [ease(home[0], to[0], away), ease(home[1], to[1], away)];
      return { home, at, sick, benched, left: clamp(1 - (timeMs - fromMs) / forMs, 0, 1) };
    }),
  );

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

{#each hosts as { home: [x, y], sick, benched }, index (index)}
  {#if benched}<rect class="line thin dashed muted" {...outline([x, y])} rx="6" />{/if}
  {#if !benched || panic}
    {const gone = $derived((timeMs / moveMs / 3 + index * 0.38) % 1)}
    {const along = $derived(sick ? 1 - gone : gone)}
    <path class={sick ? 'line thin failed' : 'grid'} d="M{width / 2},30L{x},{y}" />
    {#if params.rate > 0}
      <Mark
        kind={sick ? 'failed' : 'waiting'}
        x={width / 2 + (x - width / 2) * along}
        y={30 + (y - 30) * along}
        radius={4}
      />
    {/if}
  {/if}
{/each}
<rect x={width / 2 - 32} y="2" width="64" height="28" rx="6" />
<text class="inverse strong" x={width / 2} y="20" text-anchor="middle">Envoy</text>
<Label
  class="muted"
  text="Press a host to make it sick or well."
  x={0}
  y={12}
  maxWidth={Math.min(130, width / 2 - 36)}
/>
<text class="muted" x={width - 36} y="20" text-anchor="end">sweep</text>
<g transform="translate({width - 16},16) rotate({(360 * timeMs) / params.interval})">
  <circle class="box" r="13" /><path class="line" d="M0,0V-10" />
</g>
<path d="M{width - 16},5l-4,-6h8z" />

<rect
  class="band"
  y={ejectedY}
  {width}
  height={seatsY - ejectedY + Math.ceil(result.seats / columns) * ROW_PX + 34}
  rx="8"
/>
<text x={width / 2} y={ejectedY + 18} text-anchor="middle">
  <tspan class="strong">Ejected: room for {result.seats}</tspan>
  ({params.alwaysOne && params.cap * params.hosts < 100 ? 'always one' : `${params.cap}% of ${params.hosts}`})
</text>
{#each { length: result.seats }, seat (seat)}
  <rect class="line thin dashed muted" {...outline(placeOf(seat, result.seats, seatsY))} rx="6" />
{/each}
<Label
  text={remark}
  x={width / 2}
  y={seatsY + Math.ceil(result.seats / columns) * ROW_PX + 10}
  maxWidth={width - 16}
  anchor="middle"
/>

{#each hosts as { at, sick, left }, index (index)}
  {const box = $derived(outline(at))}
  <Tap {...box} label="Host {index + 1} is sick" pressed={sick} ontap={() => toggle(index + 1, sick)}>
    <rect class={['box', sick ? 'failed' : 'thin']} {...box} rx="6" />
    <rect class="soft" {...box} y={box.y + 40 * (1 - left)} height={40 * left} rx="6" />
    <text x={at[0]} y={at[1] + 16} text-anchor="middle">{index + 1}</text>
    <Mark kind={sick ? 'failed' : 'served'} x={at[0]} y={at[1] + 28} />
  </Tap>
{/each}
