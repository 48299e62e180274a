<script lang="ts">
  import type { Spans } from '#sims/record/spans.ts';
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Keys from '#charts/Keys.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import type { Placed } from '#charts/marks.ts';
  import { boxPath, stepsAcross } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale } from '#charts/scale.ts';
  import Timeline from '#charts/Timeline.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import Scene from './Scene.svelte';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek } = $derived(props);

  const TOP = 170;
  const THREADS = { top: 194, height: 56 };
  const BOTTOM = 366;
  const LANES = [
    { name: 'Pay clicks', short: 'Pay', y: 265, rows: 3 },
    { name: 'Product pages', short: 'Pages', y: 306, rows: 3 },
    { name: 'Health checks', short: 'Checks', y: 350, rows: 1 },
  ];
  const OUTCOMES = [
    ['served', 'served'],
    ['late', 'caller gave up'],
    ['refused', 'refused at once'],
    ['failed', 'query timed out'],
  ] as const;

  const narrow = $derived(isNarrow(width));
  const left = $derived(narrow ? 54 : 100);
  const x = $derived(linearScale([0, Math.max(params.duration, peer?.params.duration ?? 0)], [left, width - 6]));
  const xWithin = (atMs: number): number => x(Math.min(atMs, params.duration));

  /** A bar for each time that a thread was held, hatched from when its caller left. */
  function holdsOf(spans: Spans): Record<'waiting' | 'hatched', string> {
    const paths = { waiting: '', hatched: '' };
    const rowPx = THREADS.height / params.threads;
    spans.worker.forEach((worker, span) => {
      if (worker < 0) return;
      const [from, until] = [xWithin(spans.startedMs[span]!), xWithin(spans.leftMs[span]!)];
      const gone = Math.max(from, Math.min(until, xWithin(spans.abandonedAtMs[span]!)));
      const top = THREADS.top + worker * rowPx;
      const end = until - from > 4 ? until - 1 : until;
      paths.waiting += boxPath(from, Math.min(gone, end), top, top + rowPx - 3);
      paths.hatched += boxPath(gone, end, top, top + rowPx - 3);
    });
    return paths;
  }

  const marks = $derived(
    LANES.flatMap(({ y, rows }, lane) =>
      result.lanes[lane]!.marks.map(({ atMs, kind }, index): Placed => [kind, x(atMs), y + (index % rows) * 9]),
    ),
  );
</script>

<Canvas {width} height={BOTTOM + (narrow ? 64 : 46)} label="The backend’s threads, above what became of each request">
  <Scene {...props} />
  <Plot {x} y={[BOTTOM, TOP]}>
    {#each result.health as { is: state, fromMs, untilMs } (fromMs)}
      {const room = $derived(xWithin(untilMs) - x(fromMs))}
      {#if state !== 'healthy'}<Band from={fromMs} until={Math.min(untilMs, params.duration)} />{/if}
      {const [text, tone] = $derived([
        room > 140 ? `database ${state}` : state,
        state === 'healthy' ? 'muted' : 'strong',
      ])}
      {#if room > 50}<text class={tone} x={x(fromMs) + room / 2} y={TOP + 15} text-anchor="middle">{text}</text>{/if}
    {/each}
  </Plot>
  <text y={THREADS.top + THREADS.height / 2 + 3}>Threads{narrow ? '' : ' held'}</text>
  {#if result.spans}
    {const { waiting, hatched } = $derived(holdsOf(result.spans))}
    <path class="waiting" d={waiting} />
    <path class="hatched" d={hatched} />
    <path class="line thin late" d={hatched} />
  {:else}
    <Plot {x} y={linearScale([0, params.threads], [THREADS.top + THREADS.height, THREADS.top])}>
      <Area class="waiting" points={stepsAcross(result.busy, [0, params.duration])} />
    </Plot>
  {/if}
  <path class="grid" d="M0,254H{width}M0,294.5H{width}M0,335H{width}" />
  {#each LANES as { name, short, y, rows } (name)}<text y={y + 4.5 * rows}>{narrow ? short : name}</text>{/each}
  <Crowd {marks} radius={narrow ? 2.6 : 3.8} class={narrow ? 'thin' : ''} />
  <Keys keys={OUTCOMES} y={BOTTOM + 40} />
  <Timeline {x} y={[BOTTOM, TOP + 20]} {timeMs} {seek} />
</Canvas>
