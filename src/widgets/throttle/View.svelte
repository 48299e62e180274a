<script lang="ts">
  // Demand as a river. The client and the backend each turn part of it aside, and what is left is served.
  import { range } from 'd3-array';
  import Canvas from '#charts/Canvas.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow, px } from '#charts/layout.ts';
  import type { MarkKind, Placed } from '#charts/marks.ts';
  import { boxPath } from '#charts/paths.ts';
  import TimeSpent from '#charts/TimeSpent.svelte';
  import { formatRate } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, timeMs, readoutMs, width, peer }: ViewProps<Params, Result> = $props();

  const TOP = 44;
  const BEND_PX = 10;
  const narrow = $derived(isNarrow(width));
  const riverPx = $derived(narrow ? 84 : 140);
  const floor = $derived(TOP + riverPx + BEND_PX + 22);
  const clientX = $derived(Math.round(width * (narrow ? 0.18 : 0.2)));
  const backendX = $derived(Math.round(width * (narrow ? 0.55 : 0.58)));

  const { flows, durationMs } = $derived(result);
  const flow = $derived(flows[clamp(Math.ceil((readoutMs / durationMs) * flows.length) - 1, 0, flows.length - 1)]!);
  const peakPerS = $derived(Math.max(100, ...[...flows, ...(peer?.result.flows ?? [])].map(({ asked }) => asked)));
  const pxOf = (perS: number): number => px((riverPx * perS) / peakPerS);
  const rate = (perS: number): string => formatRate(Math.round(perS));
  const isTimingOut = $derived(flow.late > flow.refused);

  // From the top down. A stream with a gate turns there, about a centre just under its lower bank.
  const streams = $derived.by(() => {
    const [served, unserved] = [pxOf(flow.served), pxOf(flow.refused + flow.late)];
    const unservedKind: MarkKind = isTimingOut ? 'late' : 'refused';
    return [
      { kind: 'served', top: TOP, thick: served, gateX: backendX },
      { kind: unservedKind, top: TOP + served, thick: unserved, gateX: backendX },
      { kind: 'refused', top: TOP + served + unserved, thick: pxOf(flow.throttled), gateX: clientX },
    ] as const;
  });

  function beyondGate({ kind, top, thick, gateX }: (typeof streams)[number]): string {
    if (kind === 'served') return boxPath(gateX, width, top, top + thick);
    const outer = thick + BEND_PX;
    return `M${gateX},${top}a${outer},${outer} 0 0 1 ${outer},${outer}V${floor}h${-thick}V${top + outer}a${BEND_PX},${BEND_PX} 0 0 0 ${-BEND_PX},${-BEND_PX}z`;
  }

  // Marks drift along fixed lines across the river, so their numbers follow the width of each stream.
  const drifters = $derived(
    range(narrow ? 60 : 190).flatMap((index) => {
      const y = TOP + 4 + ((index * 0.754878) % 1) * (riverPx - 8);
      const stream = streams.find(({ top, thick }) => y < top + thick);
      return stream ? { ...stream, y, phase: index * 0.56984 } : [];
    }),
  );
  const marksAt = (laps: number, lapPx: number): Placed[] =>
    drifters.map(({ kind, top, thick, gateX, y, phase }) => {
      const x = ((phase + laps) % 1) * lapPx;
      if (x < gateX || kind === 'served') return [x < gateX ? 'waiting' : kind, x, y];
      const radius = top + thick + BEND_PX - y;
      const angle = Math.min(Math.PI / 2, (x - gateX) / radius);
      const fallenY = y + radius * (1 - Math.cos(angle)) + (x - gateX - radius * angle);
      return [kind, gateX + radius * Math.sin(angle), fallenY, fallenY < floor - 4 ? 1 : 0];
    });
</script>

<Canvas
  {width}
  height={floor + 108}
  label="Calls flowing past a client’s throttle and a backend, and where each is refused"
>
  {#each streams as stream, index (index)}
    <rect class="soft waiting" y={stream.top} width={stream.gateX} height={stream.thick} />
    <path class="soft {stream.kind}" d={beyondGate(stream)} />
  {/each}
  <Crowd marks={marksAt(timeMs / 40_000, width)} radius={3.6} />

  <path class="line thick" d="M{clientX},{TOP - 22}V{TOP + pxOf(flow.asked) + 6}" />
  <path class="line thick" d="M{backendX},{TOP - 22}V{streams[2].top + 6}" />
  {const client = $derived(params.k < Infinity ? `Client, K = ${params.k}` : 'Client')}
  <Label class="strong" x={clientX} y={14} anchor="middle" text={client} />
  <Label class="strong" x={backendX} y={14} anchor="middle" text="Backend" />
  <text class="waiting strong" y={TOP - 8}>{rate(flow.asked)}{narrow ? '' : ' asked'}</text>
  <text class="waiting strong" x={clientX + 10} y={TOP - 8}>{rate(flow.asked - flow.throttled)} sent</text>
  <text class="served strong" x={width} y={TOP - 8} text-anchor="end">{rate(flow.served)} served</text>

  <text class="refused strong" x={clientX} y={floor + 16}>{rate(flow.throttled)} refused</text>
  <text class="muted" x={clientX} y={floor + 31}>at no cost</text>
  <text class="{streams[1].kind} strong" x={backendX} y={floor + 16}>
    {rate(flow.refused + flow.late)}
    {Math.min(flow.late, flow.refused) > flow.asked / 100 ? 'unserved' : isTimingOut ? 'timed out' : 'refused'}
  </text>
  <text class="muted" x={backendX} y={floor + 31}>at the backend’s cost</text>

  <TimeSpent title="The backend’s time" {...flow.time} refusedWords="refusing" y={floor + 50} {width} />
</Canvas>
