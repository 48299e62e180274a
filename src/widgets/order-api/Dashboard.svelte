<script lang="ts">
  // What a server can measure about itself. It cannot tell a wanted answer from a wasted one, so nothing has a colour.
  import Area from '#charts/Area.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import { acrossRange } from '#charts/paths.ts';
  import { linearScale, mostOfRuns } from '#charts/scale.ts';
  import Timeline from '#charts/Timeline.svelte';
  import { formatCount, formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import { valueAt } from './series.ts';

  const { params, result, timeMs, readoutMs, width, peer, seek }: ViewProps<Params, Result> = $props();

  const TILE_PX = 186;
  const perSecond = (value: number): string => `${formatCount(value)}/s`;
  const TILES: [title: string, of: (run: Result) => number[], format: (value: number) => string, least: number][] = [
    ['Responses sent', (run) => run.goodput.map((perS, at) => perS + run.wasted[at]!), perSecond, 1],
    ['Errors returned', (run) => run.shed, perSecond, 100],
    ['Time in handler', (run) => run.handlerMs, (ms) => formatDuration(Math.round(ms)), 100],
    ['Workers busy', (run) => run.busyPercent, (percent) => `${formatCount(percent)}%`, 100],
  ];

  const gap = $derived(isNarrow(width) ? 8 : 14);
  const tileWidth = $derived((width - gap) / 2);
  const most = mostOfRuns(() => [{ params, result }, peer]);
</script>

{#each TILES as [title, of, format, least], index (title)}
  {const [left, top] = $derived([(index % 2) * (tileWidth + gap), (index >> 1) * (TILE_PX + gap)])}
  {const floor = $derived(top + TILE_PX - 28)}
  {const values = $derived(of(result))}
  {const x = $derived(linearScale([0, most((run) => run.params.duration)], [left + 12, left + tileWidth - 26]))}
  {const peak = $derived(most((run) => [least, ...of(run.result)]))}
  {const points = $derived(acrossRange(values, [0, params.duration]))}
  <rect class="band" x={left} y={top} width={tileWidth} height={TILE_PX} rx="8" />
  <text class="muted" x={left + 12} y={top + 22}>{title}</text>
  <text class="huge strong" x={left + 12} y={top + 51}>{format(valueAt(values, readoutMs / params.duration))}</text>
  <Timeline {x} y={linearScale([0, peak], [floor, top + 66])} {timeMs} {seek}>
    <Area class="soft muted" {points} />
    <Line {points} />
  </Timeline>
{/each}
