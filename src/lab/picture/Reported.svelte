<script lang="ts" module>
  import { px } from '#charts/layout.ts';
  import type { Scale } from '#charts/scale.ts';
  import { reportedOf } from '../model/reported.ts';
  import { spanAt, type Run } from './pane.ts';
  import type { Rect } from './room.ts';

  const REACH_PX = 5;

  /** The room that each reported level takes on the chart. */
  export function placeLevels(run: Run, x: Scale, y: Scale): Rect[] {
    return reportedOf(run.params).flatMap(({ drawn, errors, traffic }) => {
      if (!drawn) return [];
      const asked = traffic < Infinity ? traffic : run.result.callers.asked[spanAt(drawn.fromMs, run)]!;
      const [left, right] = [px(x(drawn.fromMs)), px(x(drawn.untilMs))];
      return [traffic, asked * (1 - errors / 100)].filter(Number.isFinite).map((perS) => ({
        x: left - REACH_PX,
        y: px(y(perS)) - REACH_PX,
        width: right - left + 2 * REACH_PX,
        height: 2 * REACH_PX,
      }));
    });
  }
</script>

<script lang="ts">
  // What was reported, over the run: a lettered flag for each moment, and a square for each level. Only these are square.
  import { greatest, range, sort } from 'd3-array';
  import { spread } from '#charts/layout.ts';
  import { getPlot } from '#charts/plot.ts';
  import Tap from '#charts/Tap.svelte';
  import { shorten, textWidth } from '#charts/text.ts';
  import { BOLD_PX, type PaneProps } from './pane.ts';
  import { FAN_PX, FLAG_PX, flagRows } from './timeline-size.ts';

  interface Props extends Pick<PaneProps, 'params' | 'readoutMs' | 'width' | 'seek'> {
    /** The baseline of the words of the latest moment. */
    captionY: number;
    levels: Rect[];
  }
  const { params, readoutMs, width, seek, captionY, levels }: Props = $props();

  const BOX_PX = 18;
  const SQUARE = 'm-3.5,-3.5h7v7h-7z';
  const plot = getPlot();
  const { x, top, bottom } = $derived(plot());

  const flags = $derived.by(() => {
    const moments = reportedOf(params).flatMap(({ drawn, ...row }) => (drawn ? [{ ...row, ...drawn }] : []));
    const inTime = sort(moments, ({ fromMs }) => fromMs);
    const rows = flagRows(params, width);
    const centres = range(rows).map((row) => {
      const wanted = inTime.filter((_, at) => at % rows === row).map(({ fromMs }) => x(fromMs));
      return spread(wanted, FLAG_PX, FLAG_PX / 2, width - FLAG_PX / 2);
    });
    return inTime.map((moment, at) => ({
      ...moment,
      cx: Math.round(centres[at % rows]![Math.floor(at / rows)]!),
      cy: top - FAN_PX - ((at % rows) + 0.5) * FLAG_PX,
    }));
  });
  const latest = $derived(
    greatest(
      flags.filter(({ fromMs }) => fromMs <= readoutMs),
      ({ fromMs }) => fromMs,
    ),
  );
  const lead = $derived(latest ? `Reported ${latest.letter}, ${latest.time}` : 'Reported');
  const rest = $derived(latest ? [latest.level, latest.says].filter(Boolean).join('. ') : 'Choose a lettered moment.');
  const leadPx = $derived(Math.min(width, textWidth(lead, BOLD_PX) + 6));
</script>

<text class="strong" y={captionY}>{shorten(lead, width, BOLD_PX)}</text>
{#if width - leadPx > 40}<text x={px(leadPx)} y={captionY}>{shorten(rest, width - leadPx)}</text>{/if}
{#each flags as { cx, cy, fromMs, untilMs, letter } (letter)}
  {const at = $derived(px(x(fromMs)))}
  <path
    class="line thin"
    pointer-events="none"
    d="M{cx},{cy}V{top - FAN_PX - 2}L{at},{top}{untilMs > fromMs ? `H${px(x(untilMs))}v4` : ''}"
  />
  <path class="line thin" pointer-events="none" stroke-dasharray="0.5 4" d="M{at},{top}V{bottom}" />
{/each}
{#each levels as level, index (index)}
  {const [left, right, at] = $derived([level.x + REACH_PX, level.x + level.width - REACH_PX, level.y + REACH_PX])}
  <path class="line thick" pointer-events="none" d="M{left},{at}H{right}" />
  <path class="box" pointer-events="none" d="M{left},{at}{SQUARE}M{right},{at}{SQUARE}" />
{/each}
{#each flags as { cx, cy, fromMs, letter, time, says, read } (letter)}
  {const isNow = $derived(letter === latest?.letter)}
  <rect
    class={{ 'box thin': !isNow }}
    stroke-dasharray={read === 'second' ? '2 2' : undefined}
    x={cx - BOX_PX / 2}
    y={cy - BOX_PX / 2}
    width={BOX_PX}
    height={BOX_PX}
  />
  <text class={['strong', { inverse: isNow }]} x={cx} y={cy + 4} text-anchor="middle">{letter}</text>
  <Tap
    x={cx - FLAG_PX / 2}
    y={cy - FLAG_PX / 2}
    width={FLAG_PX}
    height={FLAG_PX}
    label="Go to {letter}, reported {read === 'second' ? 'second-hand ' : ''}for {time}: {says}"
    ontap={() => seek(fromMs)}
  />
{/each}
