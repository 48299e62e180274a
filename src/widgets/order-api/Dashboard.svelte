<script lang="ts">
  // What a server can measure about itself. It cannot tell a wanted answer from a wasted one, so nothing has a colour.
  import { isNarrow } from '#charts/layout.ts';
  import { acrossRange, areaPath, linePath, type Point } from '#charts/paths.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import { formatCount, formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import { valueAt } from './series.ts';

  const { params, result, timeMs, width, peer, seek }: ViewProps<Params, Result> = $props();

  const TILE_PX = 186;
  const perSecond = (value: number): string => `${formatCount(value)}/s`;
  const TILES: { title: string; of(run: Result): number[]; format(value: number): string; least: number }[] = [
    {
      title: 'Responses sent',
      of: (run) => run.goodput.map((perS, at) => perS + run.wasted[at]!),
      format: perSecond,
      least: 1,
    },
    { title: 'Errors returned', of: (run) => run.shed, format: perSecond, least: 100 },
    {
      title: 'Time in handler',
      of: (run) => run.handlerMs,
      format: (ms) => formatDuration(Math.round(ms)),
      least: 100,
    },
    {
      title: 'Workers busy',
      of: (run) => run.busyPercent,
      format: (percent) => `${formatCount(percent)}%`,
      least: 100,
    },
  ];

  const gap = $derived(isNarrow(width) ? 8 : 14);
  const tileWidth = $derived((width - gap) / 2);
  const spanMs = $derived(Math.max(params.duration, peer?.params.duration ?? 0));
</script>

{#each TILES as { title, of, format, least }, index (title)}
  {const [left, top] = $derived([(index % 2) * (tileWidth + gap), (index >> 1) * (TILE_PX + gap)])}
  {const floor = $derived(top + TILE_PX - 28)}
  {const values = $derived(of(result))}
  {const x = $derived(linearScale([0, spanMs], [left + 12, left + tileWidth - 26]))}
  {const y = $derived(
    linearScale([0, Math.max(least, ...values, ...(peer ? of(peer.result) : []))], [floor - 1, top + 66]),
  )}
  {const points = $derived(acrossRange(values, [x(0), x(params.duration)]).map(([at, value]): Point => [at, y(value)]))}
  <rect class="band" x={left} y={top} width={tileWidth} height={TILE_PX} rx="8" />
  <text class="muted" x={left + 12} y={top + 22}>{title}</text>
  <text class="huge strong" x={left + 12} y={top + 51}>{format(valueAt(values, timeMs / params.duration))}</text>
  <path class="soft muted" d={areaPath(points.map(([at, height]) => [at, floor, height]))} />
  <XAxis scale={x} y={floor} time />
  <path class="line" d={linePath(points)} />
  <Playhead scale={x} {timeMs} top={top + 60} bottom={floor} {seek} />
{/each}
