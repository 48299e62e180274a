<script lang="ts">
  // The counter at the playhead, a mark for each update that it is waiting for, and that shortfall over time.
  import { bisectRight } from 'd3-array';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { markPath, type MarkKind } from '#charts/marks.ts';
  import { areaPath, linePath, type Point } from '#charts/paths.ts';
  import { domainOf, linearScale, type Scale } from '#charts/scale.ts';
  import { formatCompact, formatCount, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, width, peer, x, floor }: ViewProps<Params, Result> & { x: Scale; floor: number } =
    $props();

  const MOST_MARKS = 512;
  const SAMPLES = 240;
  const narrow = $derived(isNarrow(width));
  const unlucky = $derived(result.sentMs.length);
  const succeeds = $derived(result.ending === 'answered');
  const missingAt = (atMs: number): number =>
    bisectRight(result.sentMs, atMs) - (succeeds ? bisectRight(result.endedMs, atMs) : 0);

  const [sent, ended] = $derived([bisectRight(result.sentMs, timeMs), bisectRight(result.endedMs, timeMs)]);
  const counted = $derived(
    Math.floor((params.updates - unlucky) * Math.min(1, timeMs / result.sendingMs)) + (succeeds ? ended : 0),
  );
  const errors = $derived(succeeds ? 0 : ended);

  const perMark = $derived(Math.max(1, Math.ceil(unlucky / MOST_MARKS)));
  const grid = $derived(
    narrow ? { left: 0, top: 76, columns: 43, rowPx: 7 } : { left: 190, top: 26, columns: 64, rowPx: 10 },
  );
  function marks(kind: MarkKind, from: number, until: number): string {
    const stepPx = (width - grid.left) / grid.columns;
    let path = '';
    for (let at = Math.ceil(from / perMark); at < until / perMark; at++) {
      const [column, row] = [at % grid.columns, Math.floor(at / grid.columns)];
      path += markPath(
        kind,
        grid.left + (column + 0.5) * stepPx,
        grid.top + row * grid.rowPx,
        Math.min(stepPx, grid.rowPx) * 0.4,
      );
    }
    return path;
  }
  const endKind = $derived(succeeds ? 'served' : 'failed');

  const y = $derived(linearScale([0, Math.max(1, unlucky, peer?.result.sentMs.length ?? 0)], [floor, floor - 50]));
  const shortfall = $derived(
    Array.from({ length: SAMPLES + 1 }, (_, at): Point => {
      const atMs = (domainOf(x)[1] * at) / SAMPLES;
      return [x(atMs), y(missingAt(atMs))];
    }),
  );
</script>

<text class="muted" y="13">The counter</text>
<text class={['huge strong', { served: counted === params.updates }]} y="42">{formatCount(counted)}</text>
<text class="muted" x={narrow ? width : 0} y={narrow ? 13 : 62} text-anchor={narrow ? 'end' : 'start'}>
  should reach {formatCount(params.updates)}
</text>
<text
  class={errors ? 'failed strong' : ''}
  x={narrow ? width : 0}
  y={narrow ? 40 : 94}
  text-anchor={narrow ? 'end' : 'start'}
>
  {errors ? plural(errors, 'error') : 'No errors'} logged
</text>
<text class="muted" x={grid.left} y={grid.top - 13}>
  {formatCount(unlucky)} held up, {formatCount(missingAt(timeMs))} missing now{perMark > 1
    ? `, ${formatCompact(perMark)} to a mark`
    : ''}
</text>
<path class="mark faint" d={marks('waiting', sent, unlucky)} />
<path class="mark waiting" d={marks('waiting', ended, sent)} />
<path class="mark {endKind}" d={marks(endKind, 0, ended)} />

<g class="waiting">
  <path class="soft" d={areaPath(shortfall.map(([at, height]) => [at, floor, height]))} />
  <path class="line" d={linePath(shortfall)} />
</g>
<Label class="muted halo" text="Updates missing, over time" x={0} y={floor - 60} />
