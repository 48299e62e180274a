<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Key from '#charts/Key.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import { boxPath, type Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Row from '#charts/Row.svelte';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { formatCount, formatDuration, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import CloseUp from './CloseUp.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const RANKS_TOP = 296;
  const ROW_PX = 30;
  const BARS_LEFT = 92;

  const narrow = $derived(isNarrow(width));
  const most = mostOfRuns(() => [{ params, result }, peer]);
  const pickedOf = (run: { params: Params; result: Result }): Result[number] =>
    run.result.find(({ policy }) => policy === run.params.closeUp)!;
  const shown = $derived(pickedOf({ params, result }));
  const closeUpMs = $derived(most((run) => pickedOf(run).closeUp.at(-1)![2]));

  const ranksWidth = $derived(narrow ? width : 0.62 * width);
  const columnPx = $derived((ranksWidth - BARS_LEFT) / 2);

  const mostOnCurves = (key: 'clients' | 'calls'): number =>
    most((run) => run.result.flatMap(({ curve }) => curve.map((point) => point[key])));
  const [mostClients, callsTop] = $derived([mostOnCurves('clients'), niceTop(mostOnCurves('calls'))]);
  const left = $derived(narrow ? 40 : ranksWidth + 60);
  const bottom = $derived(RANKS_TOP + (narrow ? 290 : 116));
  const top = $derived(bottom - (narrow ? 100 : 130));
  const x = $derived(linearScale([0, mostClients], [left, width - 10]));
  const y = $derived(linearScale([0, callsTop], [bottom, top]));
  const curveOf = ({ curve }: Result[number]): Point[] => curve.map(({ clients, calls }) => [clients, calls]);
</script>

<Canvas {width} height={bottom + 38} label="Clients colliding on one row, and what each policy costs">
  <text class="strong" y="12">{shown.label}, close up</text>
  <rect class="waiting" y="24" width="14" height="8" />
  <text class="waiting strong" x="19" y="32">has read</text>
  <Key kind="served" text="write wins" x={80} y={32} />
  <Key kind="refused" text="must try again" x={168} y={32} />
  <Plot x={linearScale([0, 1.08 * closeUpMs], [56, width - 10])} y={[208, 46]}><CloseUp writes={shown.closeUp} /></Plot>

  <text class="strong" y={RANKS_TOP - 28}>With {plural(params.clients, 'client')} (press a policy)</text>
  <text class="muted" x={BARS_LEFT} y={RANKS_TOP - 7}>calls, won and lost</text>
  <text class="muted" x={BARS_LEFT + columnPx} y={RANKS_TOP - 7}>all done after</text>
  {#each result as row, index (index)}
    <Row
      y={RANKS_TOP + index * ROW_PX}
      width={ranksWidth}
      height={ROW_PX}
      name={row.label}
      label="Look closely at: {row.label}"
      pressed={row === shown}
      ontap={() => set({ closeUp: row.policy })}
    >
      {#each ['calls', 'doneMs'] as const as column, isTime (column)}
        {const start = $derived(BARS_LEFT + isTime * columnPx)}
        {const length = $derived(
          linearScale([0, most((run) => run.result.map((one) => one[column]))], [0, columnPx - 12]),
        )}
        {const isLeast = $derived(result.every((other) => other[column] >= row[column]))}
        <text class={{ strong: isLeast }} x={start} y="14">
          {(isTime ? formatDuration : formatCount)(row[column])}
          {isLeast && params.clients > 1 ? '· best' : ''}
        </text>
        {const end = $derived(start + Math.max(1, length(row[column])))}
        <path class={isTime ? 'waiting' : 'refused'} d={boxPath(start, end, 18, 25)} opacity="0.6" />
        {#if !isTime}<rect class="served" x={start} y="18" width={length(params.clients)} height="7" />{/if}
      {/each}
    </Row>
  {/each}

  <text class="strong" x={left - 40} y={top - 14}>Calls as the crowd grows</text>
  <Plot {x} {y}>
    <YAxis ticks={[0, callsTop / 2, callsTop]} />
    {#each result as row (row.policy)}<Line class="leader" points={curveOf(row)} />{/each}
    <Line class="thick" points={curveOf(shown)} />
    <XAxis label="clients" />
  </Plot>
  <text class="halo strong" x={width - 12} y={Math.max(top + 12, y(shown.curve.at(-1)!.calls) - 12)} text-anchor="end">
    {shown.label}
  </text>
  <Handle
    x={x(params.clients)}
    y={y(shown.calls)}
    label="Clients"
    value={params.clients}
    valueText="{params.clients} clients"
    min={1}
    max={mostClients}
    ondrag={(at) => set({ clients: clamp(Math.round(x.invert(at) / 5) * 5, 5, mostClients) })}
    onstep={(steps) => set({ clients: params.clients + 10 * steps })}
  />
</Canvas>
