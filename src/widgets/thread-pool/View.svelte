<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { markPath } from '#charts/marks.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import Scene from './Scene.svelte';

  const { params, result, timeMs, width, peer, seek }: ViewProps<Params, Result> = $props();

  const TOP = 170;
  const THREADS = { top: 194, height: 56 };
  const BOTTOM = 366;
  const LANES = [
    { name: 'Pay clicks', short: 'Pay', y: 274, rows: 3 },
    { name: 'Product pages', short: 'Pages', y: 315, rows: 3 },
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

  // A bar for each time that a thread was held, or the share held when there are too many to draw.
  const holds = $derived.by(() => {
    const { spans, busy } = result;
    const paths = { waiting: '', hatched: '' };
    if (!spans) {
      busy.forEach((held, at) => {
        const [from, until] = [at, at + 1].map((edge) => x((edge / busy.length) * params.duration));
        const floor = THREADS.top + THREADS.height;
        paths.waiting += `M${from},${floor}v${(-held / params.threads) * THREADS.height}H${until}V${floor}z`;
      });
      return paths;
    }
    const rowPx = THREADS.height / params.threads;
    spans.worker.forEach((worker, span) => {
      if (worker < 0) return;
      const [from, until] = [xWithin(spans.startedMs[span]!), xWithin(spans.leftMs[span]!)];
      const gone = Math.max(from, Math.min(until, xWithin(spans.abandonedAtMs[span]!)));
      const bar = (start: number, end: number): string =>
        end > start ? `M${start},${THREADS.top + worker * rowPx}v${rowPx - 3}H${end}v${3 - rowPx}z` : '';
      const end = until - from > 4 ? until - 1 : until;
      paths.waiting += bar(from, Math.min(gone, end));
      paths.hatched += bar(gone, end);
    });
    return paths;
  });

  const pathOf = (wanted: string): string =>
    LANES.flatMap(({ y, rows }, lane) =>
      result.lanes[lane]!.marks.map(({ atMs, kind }, index) =>
        kind === wanted ? markPath(kind, x(atMs), y + ((index % rows) - (rows - 1) / 2) * 9, narrow ? 2.6 : 3.8) : '',
      ),
    ).join('');
</script>

<Canvas {width} height={BOTTOM + (narrow ? 62 : 46)} label="The backend’s threads, above what became of each request">
  <Scene {params} {result} {timeMs} {width} />
  {#each result.health as { is: state, fromMs, untilMs } (fromMs)}
    {const room = $derived(xWithin(untilMs) - x(fromMs))}
    {#if state !== 'healthy'}<rect class="band" x={x(fromMs)} y={TOP} width={room} height={BOTTOM - TOP} />{/if}
    {#if room > 50}
      <text class={state === 'healthy' ? 'muted' : 'strong'} x={x(fromMs) + room / 2} y={TOP + 15} text-anchor="middle">
        {room > 140 ? 'database ' : ''}{state}
      </text>
    {/if}
  {/each}
  <text y={THREADS.top + THREADS.height / 2 + 3}>Threads{narrow ? '' : ' held'}</text>
  <path class="waiting" d={holds.waiting} />
  <path class="hatched" d={holds.hatched} />
  <path class="line thin late" d={holds.hatched} />
  <path class="grid" d="M0,254H{width}M0,294.5H{width}M0,335H{width}" />
  {#each LANES as { name, short, y } (name)}<text y={y + 4}>{narrow ? short : name}</text>{/each}
  {#each OUTCOMES as [kind, text], index (kind)}
    <path class={['mark', kind, { thin: narrow }]} d={pathOf(kind)} />
    <Key
      {kind}
      {text}
      x={narrow ? (index % 2) * 140 : left + Math.max(0, index * 128 - 46)}
      y={BOTTOM + 40 + (narrow && index > 1 ? 18 : 0)}
    />
  {/each}
  <XAxis scale={x} y={BOTTOM} time />
  <Playhead scale={x} {timeMs} top={TOP + 20} bottom={BOTTOM} {seek} />
</Canvas>
