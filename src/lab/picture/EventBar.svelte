<script lang="ts">
  // One event. Dragging its bar moves it, and dragging its end changes how long it lasts.
  import { pointerOn } from '#charts/drag.ts';
  import Handle from '#charts/Handle.svelte';
  import { clamp, px } from '#charts/layout.ts';
  import { getPlot } from '#charts/plot.ts';
  import { timeTicks } from '#charts/ticks.ts';
  import { formatDuration } from '#quantities/format.ts';
  import { lengthWords } from './event-words.ts';
  import { momentWords } from '../scenario/clock.ts';
  import { EVENT_KINDS, isResponse } from '../scenario/event-kinds.ts';
  import { isAssumedTime } from '../scenario/marks.ts';
  import type { Params } from '../scenario/params.ts';
  import type { EventRow } from '../scenario/rows.ts';
  import { GRIP_PX, NUMBER_PX, type PlacedItem } from './lane-layout.ts';

  interface Props {
    params: Params;
    event: EventRow;
    item: PlacedItem;
    y: number;
    isSelected: boolean;
    /** Without it, the bar has no grips. */
    onchange?(event: EventRow): void;
    onchoose?(): void;
  }
  const { params, event, item, y, isSelected, onchange, onchoose }: Props = $props();

  const STEPS = 150;
  /** A press that strays no further is a click. */
  const STILL_PX = 3;
  const BAR_PX = 20;

  const plot = getPlot();
  const { bar, reach, splitX, label } = $derived(item);
  const number = $derived(item.event! + 1);
  const isHollow = $derived(isResponse(event));
  const isGuessed = $derived(isAssumedTime(event, params));
  const stepMs = $derived(timeTicks([0, params.duration], STEPS).values[1]!);
  const now = $derived({
    from: Math.min(event.from, params.duration),
    length: item.untilMs - item.fromMs,
  });
  let press = { x: 0, from: 0, length: 0, hasMoved: false };

  function change(field: 'from' | 'length', ms: number): void {
    const mostMs = Math.max(0, params.duration - (field === 'from' ? stepMs : event.from));
    const value = clamp(Math.round(ms / stepMs) * stepMs, 0, mostMs);
    if (value !== event[field]) onchange?.({ ...event, [field]: value });
  }

  function drag(field: 'from' | 'length', toX: number): void {
    const { x } = plot();
    press.hasMoved ||= Math.abs(toX - press.x) > STILL_PX;
    if (press.hasMoved) change(field, press[field] + x.invert(toX) - x.invert(press.x));
  }

  function onpointerdowncapture(pointer: PointerEvent): void {
    press = {
      x: pointerOn((pointer.currentTarget as SVGGElement).ownerSVGElement!, pointer).x,
      ...now,
      hasMoved: false,
    };
  }

  function onkeydown(key: KeyboardEvent): void {
    if (!onchoose || (key.key !== 'Enter' && key.key !== ' ')) return;
    key.preventDefault();
    onchoose();
  }
</script>

<!-- The sliders inside take the focus. -->
<!-- svelte-ignore a11y_no_static_element_interactions -->
<g {onpointerdowncapture} {onkeydown} onclick={() => press.hasMoved || onchoose?.()}>
  <title>{item.words}, at {momentWords(event.from, params)}{lengthWords(event)}{isGuessed ? ' (assumed)' : ''}</title>
  {#if isSelected}
    <rect class="line" x={px(bar[0] - 2.5)} y={y - 12.5} width={px(bar[1] - bar[0] + 5)} height="25" rx="7" />
  {/if}
  <rect
    class={{ 'box thin': isHollow, muted: isGuessed }}
    stroke-dasharray={isGuessed ? '4 3' : undefined}
    x={bar[0]}
    y={y - BAR_PX / 2}
    width={px(bar[1] - bar[0])}
    height={BAR_PX}
    rx={Math.min(5, px((bar[1] - bar[0]) / 2))}
  />
  {#if item.number}
    <text
      class={['strong', { inverse: !isHollow }]}
      x={px(bar[0] + (NUMBER_PX - 1) / 2)}
      y={y + 4}
      text-anchor="middle"
    >
      {item.number}
    </text>
  {:else if label}
    <text
      class={label.side !== 'on' ? 'halo' : !isHollow ? 'inverse' : undefined}
      x={px(label.span[label.side === 'before' ? 1 : 0])}
      y={y + 4}
      text-anchor={label.side === 'before' ? 'end' : undefined}
    >
      {label.text}
    </text>
  {/if}
  {#if onchange}
    <Handle
      x={px((reach[0] + splitX) / 2)}
      {y}
      size={[px(splitX - reach[0]), GRIP_PX]}
      label="Start of event {number}"
      value={event.from}
      valueText="{momentWords(event.from, params)}, {item.words}"
      min={0}
      max={params.duration}
      ondrag={(toX) => drag('from', toX)}
      onstep={(steps) => change('from', now.from + steps * stepMs)}
    />
    {#if EVENT_KINDS[event.kind].cells.length}
      <circle class="box thin" cx={bar[1]} cy={y} r="3" />
      <Handle
        x={px(splitX + GRIP_PX / 2)}
        {y}
        size={[GRIP_PX, GRIP_PX]}
        label="Length of event {number}"
        value={now.length}
        valueText={event.length < Infinity ? formatDuration(event.length) : 'for good'}
        min={0}
        max={params.duration}
        ondrag={(toX) => drag('length', toX)}
        onstep={(steps) => change('length', now.length + steps * stepMs)}
      />
    {/if}
  {/if}
</g>
