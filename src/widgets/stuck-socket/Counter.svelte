<script lang="ts">
  // The counter at the playhead, a mark for each update that it is waiting for, and that shortfall over time.
  import { bisectRight, range } from 'd3-array';
  import Area from '#charts/Area.svelte';
  import Dots from '#charts/Dots.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { domainOf, linearScale, type Scale } from '#charts/scale.ts';
  import { formatCompact, formatCount, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { params, result, readoutMs, width, peer, x, floor }: ViewProps<Params, Result> & { x: Scale; floor: number } =
    $props();

  const MOST_MARKS = 512;
  const SAMPLES = 240;
  const narrow = $derived(isNarrow(width));
  const unlucky = $derived(result.sentMs.length);
  const succeeds = $derived(result.ending === 'answered');
  const missingAt = (atMs: number): number =>
    bisectRight(result.sentMs, atMs) - (succeeds ? bisectRight(result.endedMs, atMs) : 0);

  const [sent, ended] = $derived([bisectRight(result.sentMs, readoutMs), bisectRight(result.endedMs, readoutMs)]);
  const counted = $derived(
    Math.floor((params.updates - unlucky) * Math.min(1, readoutMs / result.sendingMs)) + (succeeds ? ended : 0),
  );
  const errors = $derived(succeeds ? 0 : ended);

  const perMark = $derived(Math.max(1, Math.ceil(unlucky / MOST_MARKS)));
  const [left, top, columns, rowPx] = $derived(narrow ? [0, 76, 43, 7] : [190, 26, 64, 10]);
  const stepPx = $derived((width - left) / columns);
  const grid = $derived({
    columns,
    x: left + stepPx / 2,
    y: top,
    pitch: [stepPx, rowPx] as const,
    radius: Math.min(stepPx, rowPx) * 0.4,
  });
  const [endedMarks, sentMarks] = $derived([Math.ceil(ended / perMark), Math.ceil(sent / perMark)]);
  const asideAt = $derived(narrow ? { x: width, 'text-anchor': 'end' } : {});

  const y = $derived(linearScale([0, Math.max(1, unlucky, peer?.result.sentMs.length ?? 0)], [floor, floor - 50]));
  const sampledMs = $derived(range(SAMPLES + 1).map((sample) => (domainOf(x)[1] * sample) / SAMPLES));
  const shortfall = $derived(sampledMs.map((atMs): Point => [atMs, missingAt(atMs)]));
</script>

<text class="muted" y="13">The counter</text>
<text class={['huge strong', { served: counted === params.updates }]} y="42">{formatCount(counted)}</text>
<text class="muted" {...asideAt} y={narrow ? 13 : 62}>should reach {formatCount(params.updates)}</text>
<text class={errors ? 'failed strong' : ''} {...asideAt} y={narrow ? 40 : 94}>
  {errors ? plural(errors, 'error') : 'No errors'} logged
</text>
{const each = $derived(perMark > 1 ? `, ${formatCompact(perMark)} to a mark` : '')}
<text class="muted" x={left} y={top - 13}>
  {formatCount(unlucky)} held up, {formatCount(missingAt(readoutMs))} missing now{each}
</text>
<Dots kind="waiting" class="mark faint" from={sentMarks} until={Math.ceil(unlucky / perMark)} {...grid} />
<Dots kind="waiting" from={endedMarks} until={sentMarks} {...grid} />
<Dots kind={succeeds ? 'served' : 'failed'} until={endedMarks} {...grid} />

<Plot {x} {y}>
  <Area class="waiting soft" points={shortfall} />
  <Line class="waiting" points={shortfall} />
</Plot>
<Label class="muted halo" text="Updates missing, over time" x={0} y={floor - 60} />
