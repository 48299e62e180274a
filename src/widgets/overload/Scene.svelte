<script lang="ts">
  // Callers, queue, workers and outcomes, from left to right, with retries looping back underneath.
  // On a phone the outcomes go below.
  import { range } from 'd3-array';
  import { meanOf } from '#sims/record/buckets.ts';
  import Caption from '#charts/Caption.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, ease, isNarrow, px } from '#charts/layout.ts';
  import type { MarkKind, Placed } from '#charts/marks.ts';
  import { flightsAt, presentAt, sceneTimeMs } from '#charts/moment.ts';
  import { linePath, type Point } from '#charts/paths.ts';
  import Ring from '#charts/Ring.svelte';
  import { formatCompact, formatCount, formatNumber } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { canFollow, flightsOf, markAt, requestsPerMark } from './scene.ts';

  const { params, result, timeMs, readoutMs, width }: ViewProps<Params, Result> = $props();

  const LANE_Y = 76;
  const LOOP_Y = 132;
  const narrow = $derived(isNarrow(width));
  const { server } = $derived(result);
  const spans = $derived(result.spans!);
  const isSmall = $derived(canFollow(spans));

  const dialRadius = $derived(narrow ? 24 : 30);
  const dialX = $derived(width - dialRadius - (narrow ? 8 : 172));
  const tail = $derived(narrow ? 34 : Math.round(width * 0.13));
  const head = $derived(dialX - dialRadius - 10);
  // One file of large marks while the longest queue fits in it, and otherwise a crowd four abreast.
  const isSingleFile = $derived(server.deepestQueue <= (head - tail) / 13);
  const abreast = $derived(isSingleFile ? 1 : 4);
  const slotPx = $derived(isSingleFile ? Math.min(30, (head - tail) / (server.deepestQueue + 1)) : narrow ? 11 : 13);
  const halfLane = $derived(isSingleFile ? 19 : 2 * slotPx + 4);
  const slots = $derived(abreast * Math.floor((head - tail) / slotPx));

  const flightMs = $derived(params.duration / (isSmall ? 30 : 60));
  const usualInFlight = $derived(narrow ? 6 : 13);
  const { coming, going } = $derived(flightsOf(spans, flightMs, usualInFlight));
  // Nobody follows one request through a crowd, so a large queue changes only as often as its numbers do.
  const changesMs = $derived(isSmall ? [...spans.arrivedMs, ...spans.leftMs].sort((a, b) => a - b) : []);
  const serverMs = $derived(sceneTimeMs(changesMs, timeMs, readoutMs));
  const { queued, working } = $derived(presentAt(spans, serverMs));
  const kindOf = (span: number): MarkKind => markAt(spans, span, serverMs);
  const perMark = $derived(requestsPerMark(queued.length, slots));
  // Picked by span number, so that a mark keeps its identity as it moves up the queue.
  const shown = $derived(queued.filter((span) => span % perMark === 0).slice(0, slots));
  const goneCount = $derived(queued.filter((span) => kindOf(span) === 'late').length);
  const edgeX = (places: number): number => head - Math.ceil(places / abreast) * slotPx;
  const backX = $derived(edgeX(shown.length));
  const goneX = $derived(edgeX(Math.max(1, shown.filter((span) => kindOf(span) === 'late').length)));

  // A single file closes up smoothly behind the request that has just been taken from its front.
  const slide = $derived.by(() => {
    const taken = working.findLast((span) => span < shown[0]! && spans.startedMs[span]! > spans.arrivedMs[span]!);
    return isSmall && taken !== undefined ? ease(1, 0, (6 * (timeMs - spans.startedMs[taken]!)) / flightMs) : 0;
  });
  const inQueue = $derived(
    shown.map((span, place): Placed => {
      const x = head - (Math.floor(place / abreast) + 0.5 + slide / abreast) * slotPx;
      return [kindOf(span), x, LANE_Y + ((place % abreast) - (abreast - 1) / 2) * slotPx];
    }),
  );

  /** The mean of the last three buckets: steady enough to read, and quick to follow a change. */
  function lately(series: number[]): number {
    const until = clamp(Math.ceil(readoutMs / server.bucketMs), 1, series.length);
    return meanOf(series, Math.max(0, until - 3), until);
  }
  const soFar = (kind: MarkKind): number =>
    spans.leftMs.filter((leftMs, span) => leftMs <= readoutMs && markAt(spans, span, readoutMs) === kind).length;
  const tallyY = (index: number): number => (narrow ? 176 : LANE_Y - 20 + index * 24);
  const tallyOf = (kind: MarkKind, perS: number): string =>
    isSmall ? `${soFar(kind)}` : `${formatCompact(Number(perS.toPrecision(perS < 100 ? 2 : 3)))}/s`;
  const tallies = $derived([
    ['served', `${tallyOf('served', lately(server.goodput))} in time`],
    ['late', `${tallyOf('late', lately(server.wasted))} too late`],
    ['refused', `${tallyOf('refused', lately(server.refused) + lately(server.dropped))} shed`],
  ] as const);

  const busyShare = $derived(isSmall ? working.length / params.workers : lately(server.busy) / params.workers);
  // The dial shows one worker's progress through its request, or else how the workers' time is spent.
  const dial = $derived.by((): [MarkKind, number][] => {
    const [span] = working;
    if (isSmall && params.workers === 1 && span !== undefined) {
      const startedMs = spans.startedMs[span]!;
      return [[kindOf(span), (timeMs - startedMs) / (spans.leftMs[span]! - startedMs)]];
    }
    const late = lately(server.wasted);
    return [
      ['served', busyShare],
      ['late', late && (busyShare * late) / (late + lately(server.goodput))],
    ];
  });
  const side = $derived(Math.min(4, Math.ceil(Math.sqrt(params.workers))));
  const cellPx = $derived((dialRadius * 1.2) / side);
  const atWork = $derived(
    working.slice(0, side * side).map((span, index): Placed => {
      const cell = params.workers <= side * side ? spans.worker[span]! : index;
      const offset = (place: number): number => (place - (side - 1) / 2) * cellPx;
      return [kindOf(span), dialX + offset(cell % side), LANE_Y + offset(Math.floor(cell / side))];
    }),
  );

  /** From where callers give up, under the queue, and back in at its mouth. */
  function alongLoop(part: number): Point {
    const bend = (LOOP_Y - LANE_Y) / 2;
    const fromX = Math.max(goneX, tail + 26);
    const [drop, straight, turn] = [(Math.PI / 2) * 22, fromX - 22 - tail, Math.PI * bend];
    const along = part * (drop + straight + turn);
    if (along < drop) return [fromX - 22 + 22 * Math.cos(along / 22), LOOP_Y - 22 + 22 * Math.sin(along / 22)];
    const angle = Math.max(0, along - drop - straight) / bend;
    return [Math.max(tail, fromX - 22 - along + drop) - bend * Math.sin(angle), LOOP_Y - bend + bend * Math.cos(angle)];
  }
  const alongExit = (outcome: number, part: number): Point => [
    dialX + dialRadius + 5 + part * (width - 117 - dialX - dialRadius),
    ease(LANE_Y, tallyY(outcome) - 4, part),
  ];
  const trace = (along: (part: number) => Point, steps: number): string =>
    linePath(range(steps + 1).map((step) => along(step / steps)));

  const scatter = (serial: number): number => (Math.abs(Math.sin(serial) * 1e4) % 2) - 1;
  const flying = (flights: typeof coming): [{ span: number }, number][] =>
    flightsAt(flights, timeMs, flightMs).slice(0, 6 * usualInFlight);
  const inFlight = $derived([
    ...flying(coming).map(([{ span }, part]): Placed => {
      const size = Math.min(1, 0.3 + part * 8, isSmall ? 1 : 0.3 + (1 - part) * 8);
      // A retry that can be followed must not set off long before its first try is given up.
      const looped = isSmall ? 4 * part - 3 : part;
      if (spans.retry[span]! > 0) return ['retry', ...alongLoop(Math.max(0, looped)), looped < 0 ? 0 : size];
      const x = 6 + (Math.max(tail, backX - 8) - 6) * part;
      const spreadPx = ease(44, isSingleFile ? 0 : halfLane - 8, x / tail);
      return ['waiting', x, LANE_Y + scatter(spans.request[span]!) * spreadPx, size];
    }),
    ...flying(going).flatMap(([{ span }, part]): Placed[] => {
      const kind = markAt(spans, span, Infinity);
      const size = Math.min(1, 0.3 + (1 - part) * 4);
      if (kind !== 'refused') return narrow ? [] : [[kind, ...alongExit(+(kind === 'late'), part), size * 0.8]];
      const wasRefused = spans.leftMs[span] === spans.arrivedMs[span];
      const x = (wasRefused ? backX : head - 20) + scatter(span) * (10 + 26 * part) - 14;
      return [[kind, x, LANE_Y + halfLane + 6 + part * 30, size]];
    }),
  ]);
  const hasRetried = $derived(server.retries.some((perS) => perS > 0));
  const retriesPerS = $derived(lately(server.retries));
  const isRetrying = $derived(retriesPerS > 0 || isSmall);
  const each = $derived(queued.length && perMark * spans.stride);
  const scaleText = $derived(each > 1 ? `, ${formatCompact(each)} to a mark` : '');
</script>

{#if !narrow}
  <text class="strong" y="14">Callers</text>
  <text class="strong" x={width - 108} y="14">{isSmall ? 'So far' : 'Answers'}</text>
  <text class="strong" x={dialX} y="14" text-anchor="middle">{params.workers === 1 ? 'Worker' : 'Workers'}</text>
  <path class="grid" d={[0, 1].map((outcome) => trace((part) => alongExit(outcome, part), 10)).join('')} />
{/if}
<Caption
  x={narrow ? 0 : tail}
  y={14}
  title="Queue"
  text="{formatCount(queued.length * spans.stride)} waiting{scaleText}"
/>

<rect class="band" x={tail} y={LANE_Y - halfLane} width={head - tail + 3} height={2 * halfLane} rx="8" />
{#if goneCount > 0}
  <path class="line thin late" d="M{px(goneX + 1)},{LANE_Y - halfLane - 2}v-4H{head}v4" />
  {const words = $derived(params.queue === 'lifo' ? 'passed over, callers gone' : 'with no caller left')}
  {const text = $derived(`${formatCount(goneCount * spans.stride)} ${words}`)}
  <Label class="late strong" {text} x={head} y={LANE_Y - halfLane - 11} anchor="end" />
{/if}
{#if hasRetried}
  <path class="line retry" d={trace(alongLoop, 90)} opacity={isRetrying ? 0.4 : 0.12} />
{/if}
{#if hasRetried && isRetrying}
  <text class="retry strong" x={tail} y={LOOP_Y + 21}>
    {isSmall ? '' : `${formatNumber(retriesPerS, 2)}/s `}sent again
  </text>
{/if}

<circle class="line faint" cx={dialX} cy={LANE_Y} r={dialRadius} />
{#each dial as [tone, share], index (index)}<Ring x={dialX} y={LANE_Y} radius={dialRadius} {share} {tone} />{/each}
<text class="muted" x={dialX} y={LANE_Y + dialRadius + 19} text-anchor="middle">
  {Math.round(100 * busyShare)}% busy
</text>

<Crowd marks={inFlight} radius={isSmall && !narrow ? 7 : 4.5} opacity={isSmall ? 1 : 0.62} />
<Crowd marks={inQueue} radius={Math.min(9, slotPx * 0.39)} />
<Crowd marks={atWork} radius={Math.min(10, cellPx * 0.42)} />
{#each tallies as [kind, text], index (kind)}
  <Key {kind} {text} x={narrow ? index * width * 0.345 : width - 108} y={tallyY(index)} />
{/each}
