<script lang="ts">
  // The run on one clock: the callers' goodput, and under it the lanes. It fills the height that it is given.
  import { sum } from 'd3-array';
  import Band from '#charts/Band.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { boxPath } from '#charts/paths.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale } from '#charts/scale.ts';
  import { LINE_PX, textWidth } from '#charts/text.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { isAssumedTime } from '../scenario/marks.ts';
  import type { EventRow } from '../scenario/rows.ts';
  import { clockTicks } from './clock-ticks.ts';
  import { peakPerS } from './goodput-series.ts';
  import Goodput from './Goodput.svelte';
  import { eventItems, systemItems, withoutCompanions, type LaneItem, type LaneName } from './lane-items.ts';
  import { GRIP_PX, lanesOf, ROW_PX } from './lane-layout.ts';
  import Lanes from './Lanes.svelte';
  import type { PaneProps } from './pane.ts';
  import Pins, { placePins } from './Pins.svelte';
  import Reported, { placeLevels } from './Reported.svelte';
  import type { editor } from './selection.svelte.ts';
  import { AXIS_PX, CAPTION_PX, HEAD_PX, LEAST_CHART_PX, MARGINS_PX, reportedHeight } from './timeline-size.ts';

  interface Props extends PaneProps {
    top?: number;
    height: number;
    compact?: boolean;
    editor?: typeof editor;
    /** For the events whose words are in a key below. */
    numbers?: Map<number, number>;
  }
  const props: Props = $props();
  // Each by itself, so that a new time in a spread object moves only the playhead.
  const { params, result, timeMs, readoutMs, width, height, peer, peerName, compact, set, seek } = $derived(props);
  const { top = 0, editor: editing, numbers } = $derived(props);

  /** Over the highest line, for its name. */
  const HEADROOM_PX = 16;
  const CHART_SHARE = 0.48;
  const UNIT = 'requests/s';

  // Runs ahead of the result, so that a bar follows the pointer while the model catches up.
  let events = $derived(params.events);
  let moved: number | undefined = $state();
  function change(index: number, event: EventRow): void {
    moved = index;
    set({ events: (events = events.with(index, event)) });
  }

  const byItself = $derived(systemItems({ params, result }));
  const [trouble, response] = $derived(
    (['trouble', 'response'] as const)
      .map((lane) => eventItems(events, lane, params).map((item) => ({ ...item, number: numbers?.get(item.event!) })))
      .map((items) => (result.isFixed ? withoutCompanions(items, events) : items)) as [LaneItem[], LaneItem[]],
  );
  const wanted = $derived(
    (
      [
        ['trouble', trouble],
        ['system', byItself],
        ['response', response],
      ] as [LaneName, LaneItem[]][]
    ).filter(([name, items]) => items.length > 0 || name === 'system' || editing?.add),
  );
  const reportedPx = $derived(compact || result.isWhatIf ? 0 : reportedHeight(params, width));
  const belowHeadPx = $derived(height - reportedPx - HEAD_PX - AXIS_PX);
  const isStrip = $derived(compact || belowHeadPx - wanted.length * ROW_PX < LEAST_CHART_PX);
  const narrow = $derived(isNarrow(width));
  const longestMs = $derived(Math.max(params.duration, peer?.params.duration ?? 0));
  const addPx = $derived(!editing?.add || isStrip ? 0 : narrow ? GRIP_PX : 52);
  const x = $derived(
    linearScale([0, longestMs], [isStrip ? 40 : MARGINS_PX.left, width - (addPx ? addPx + GRIP_PX : MARGINS_PX.right)]),
  );
  const lanes = $derived(
    isStrip
      ? []
      : lanesOf(wanted, {
          x,
          events,
          isFixed: result.isFixed,
          mostRows: Math.floor((belowHeadPx - Math.max(LEAST_CHART_PX, CHART_SHARE * belowHeadPx)) / ROW_PX),
          bounds: [x(0), width - addPx - 4],
          kept: editing?.selected?.list === 'events' ? editing.selected.index : moved,
        }),
  );
  const lanesTop = $derived(top + height - sum(lanes, ({ rows }) => rows) * ROW_PX);
  const chartTop = $derived(top + reportedPx + HEAD_PX);
  const chartBottom = $derived(lanesTop - AXIS_PX);
  const y = $derived.by(() => {
    const chartPx = chartBottom - chartTop;
    const reportedPerS = reportedPx > 0 ? params.reported.map(({ traffic }) => traffic).filter(Number.isFinite) : [];
    const mostPerS = Math.max(...reportedPerS, peakPerS(result), peer ? peakPerS(peer.result) : 0) || 1;
    return linearScale([0, mostPerS / Math.max(0.75, 1 - HEADROOM_PX / chartPx)], [chartBottom, chartTop]);
  });

  const head = $derived({
    x: textWidth(UNIT) + 2,
    y: top + 5 + (reportedPx && CAPTION_PX),
    width: width - textWidth(UNIT) - 2,
    height: LINE_PX,
  });
  const levels = $derived(reportedPx > 0 ? placeLevels({ params, result }, x, y) : []);
  const pins = $derived(placePins(params, x, head));
  const stripOf = (items: LaneItem[], fromY: number): string =>
    items
      .map(({ fromMs, untilMs }) => boxPath(x(fromMs), Math.max(x(untilMs), x(fromMs) + 4), fromY, fromY + 4))
      .join('');
</script>

<text class="muted" y={head.y + 11}>{UNIT}</text>
<Plot {x} {y}>
  {#each trouble as { fromMs, untilMs, event } (event)}<Band from={fromMs} until={untilMs} />{/each}
  <YAxis ticks={y.ticks(Math.max(1.5, (chartBottom - chartTop) / 52))} />
  {#if isStrip}
    <path d={stripOf(trouble, chartTop - 4)} />
    <path class="box thin" d={stripOf(response, chartTop - 4)} />
  {/if}
  <Goodput
    {params}
    {result}
    over={peer && peerName ? { ...peer, name: peerName } : undefined}
    {head}
    hasGuesses={!numbers && !isStrip && events.some((event) => isAssumedTime(event, params))}
    taken={[...pins, ...levels]}
  />
  <XAxis time {...clockTicks(params, x)} />
  {#if !isStrip}
    <line
      class="leader"
      x1={Math.floor(x(timeMs)) + 0.5}
      x2={Math.floor(x(timeMs)) + 0.5}
      y1={lanesTop}
      y2={top + height}
    />
  {/if}
  <Playhead {timeMs} {seek} />
  {#if reportedPx > 0}<Reported {params} {levels} {readoutMs} {width} {seek} captionY={top + 14} />{/if}
  <Pins {pins} {params} {readoutMs} {seek} />
  <Lanes
    {params}
    {events}
    {lanes}
    top={lanesTop}
    {width}
    editor={editing}
    onchange={result.isFixed ? undefined : change}
  />
</Plot>
