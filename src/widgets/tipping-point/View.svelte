<script lang="ts">
  // The map, with the picked cell's run beside it, or under it on a phone.
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import { dragging } from '#charts/drag.ts';
  import Handle from '#charts/Handle.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import { loadTop } from '#charts/load-series.ts';
  import LoadTimeline from '#charts/LoadTimeline.svelte';
  import { boxPath } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Rule from '#charts/Rule.svelte';
  import { linearScale, mostOfRuns } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { BURST_STEP, COLUMNS, LOAD_STEP, RECOVERS, ROWS, VERDICT_WORDS } from './grid.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const KINDS = ['served', 'late', 'failed'] as const;
  const TOP = 54;
  const narrow = $derived(isNarrow(width));
  const bottom = $derived(narrow ? 280 : 340);
  const right = $derived(narrow ? width - 4 : Math.round(width * 0.54));
  const x = $derived(linearScale([LOAD_STEP / 2, (COLUMNS + 0.5) * LOAD_STEP], [48, right]));
  const y = $derived(linearScale([BURST_STEP / 2, (ROWS + 0.5) * BURST_STEP], [bottom, TOP]));
  const halfWidth = $derived((right - 48) / COLUMNS / 2 + 0.1);
  const halfHeight = $derived((bottom - TOP) / ROWS / 2 + 0.1);

  // A fresh worker fills the same map in again after a pick. Keeping the fuller one spares the reader that.
  let fullest: Result | undefined;
  const cells = $derived.by(() => {
    const filled = ({ cells }: Result): number => cells.filter((cell) => cell !== null).length;
    if (fullest?.mapKey !== result.mapKey || filled(result) >= filled(fullest)) fullest = result;
    return fullest.cells;
  });
  const tiles = $derived(
    cells.map((verdict, cell) => {
      const [column, row] = [Math.floor(cell / ROWS), cell % ROWS];
      const coarser = (stride: number): number | null => cells[cell - (column % stride) * ROWS - (row % stride)]!;
      const kind = KINDS[verdict ?? coarser(2) ?? coarser(4)!]!;
      return { kind, isRun: verdict !== null, x: x((column + 1) * LOAD_STEP), y: y((row + 1) * BURST_STEP) };
    }),
  );
  const tintOf = (kind: string): string =>
    tiles
      .filter((tile) => tile.kind === kind)
      .map((tile) => boxPath(tile.x - halfWidth, tile.x + halfWidth, tile.y - halfHeight, tile.y + halfHeight))
      .join('');

  const pick = (load: number, burst: number): void =>
    set({
      load: clamp(Math.round(load / LOAD_STEP), 1, COLUMNS) * LOAD_STEP,
      burst: clamp(Math.round(burst / BURST_STEP), 1, ROWS) * BURST_STEP,
    });
  const pickAt = (atX: number, atY: number): void => pick(x.invert(atX), y.invert(atY));
  const safeLoad = $derived(100 / (1 + params.retries));

  const { picked } = $derived(result);
  const most = mostOfRuns(() => [{ params, result }, peer]);
  const runLeft = $derived(narrow ? 0 : right + 30);
  const runTop = $derived(narrow ? bottom + 92 : TOP);
  const runBottom = $derived(narrow ? runTop + 120 : bottom);
  const runX = $derived(linearScale([0, most((run) => run.result.picked.durationMs)], [runLeft + 36, width - 62]));
  const runTopPerS = $derived(most((run) => loadTop([run.result.picked], run.params.capacity)));
</script>

<Canvas
  {width}
  height={narrow ? runBottom + 22 : bottom + 38}
  label="A map of normal load against burst size, and one cell’s run"
>
  {#each KINDS as kind, index (kind)}
    <Key {kind} x={index * 90} y={12} text={VERDICT_WORDS[index]!} />
    <path class="soft {kind}" d={tintOf(kind)} />
  {/each}
  <Crowd marks={tiles.filter(({ isRun }) => isRun).map(({ kind, x, y }) => [kind, x, y])} radius={narrow ? 2.8 : 3.4} />
  <Plot {x} {y}>
    <YAxis grid={false} format={(burst) => `+${burst}%`} label="burst" />
    <XAxis ticks={[10, 30, 50, 70, 90]} format={(load) => `${load}%`} label="normal load, of capacity" />
    {#if params.retries > 0}
      <Rule x={safeLoad} />
      <Label x={x(safeLoad)} y={TOP - 8} text="capacity ÷ {1 + params.retries} attempts" />
    {/if}
  </Plot>
  <path class="reach tap" d={boxPath(48, right, TOP, bottom)} aria-hidden="true" {...dragging(pickAt)} />
  <Handle
    x={clamp(x(params.load), 48, right)}
    y={clamp(y(params.burst), TOP, bottom)}
    direction="both"
    label="The run shown"
    value={params.load}
    valueText="{params.load}% load, burst of {params.burst}% more: {VERDICT_WORDS[picked.verdict]}"
    min={0}
    max={100}
    ondrag={pickAt}
    onstep={(steps, along) =>
      along === 'x'
        ? pick(params.load + steps * LOAD_STEP, params.burst)
        : pick(params.load, params.burst + steps * BURST_STEP)}
  >
    <circle class="line thick" r={narrow ? 8 : 10} />
  </Handle>

  <text class="strong" x={runLeft} y={runTop - (narrow ? 32 : 42)}>
    The picked cell <tspan class={KINDS[picked.verdict]}>
      {VERDICT_WORDS[picked.verdict]}{picked.verdict === RECOVERS && !picked.isBack ? ' later' : ''}
    </tspan>
  </text>
  <Plot x={runX} y={linearScale([0, runTopPerS], [runBottom, runTop])}>
    <Band from={picked.fromMs} until={picked.untilMs} />
    <LoadTimeline
      series={picked}
      durationMs={picked.durationMs}
      capacityPerS={params.capacity}
      withRetries={params.retries > 0}
    />
    <XAxis time />
  </Plot>
</Canvas>
