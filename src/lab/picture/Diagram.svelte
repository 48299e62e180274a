<script lang="ts">
  // The system at one moment: attempts on the wires, and in each box its queue and how its workers are spent.
  import { CALLERS } from '#sims/scenarios/system/description.ts';
  import { POINTS } from '../model/summary.ts';
  import { clamp, px } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import type { MarkKind } from '#charts/marks.ts';
  import { linePath, type Point } from '#charts/paths.ts';
  import Tap from '#charts/Tap.svelte';
  import { shorten, textWidth } from '#charts/text.ts';
  import { formatCompact } from '#quantities/format.ts';
  import { BOX_HEIGHT, pointAlong, routeLength, type Diagram } from './diagram-layout.ts';
  import type { Result } from '../model/model.ts';
  import type { Params } from '../scenario/params.ts';
  import { editor } from './selection.svelte.ts';
  import { eventWords, hitsService } from '../model/words.ts';

  const { params, result, timeMs, diagram }: { params: Params; result: Result; timeMs: number; diagram: Diagram } =
    $props();

  const NORMAL_GAP_PX = 44;
  const LEAST_GAP_PX = 13;
  const TRAVEL_PX_A_RUN = 2400;
  const PAD_PX = 9;
  // Bold letters take about as much room as plain ones of this size.
  const BOLD_PX = 13;

  const at = $derived(clamp(Math.floor((timeMs / params.duration) * POINTS), 0, POINTS - 1));
  const perS = (value: number): string =>
    `${formatCompact(value < 10 ? Math.round(value * 10) / 10 : Math.round(value))}/s`;
  const normalPerS = $derived(result.callers.asked.find((asked) => asked > 0) ?? 1);

  /** The heavier the load, the closer the marks; retries take their share of them. */
  function marksOn(route: Point[], index: number): { kind: MarkKind; point: Point }[] {
    const { sent, retries, blocked } = result.calls[index]!;
    const lengthPx = routeLength(route);
    const stopped =
      blocked[at]! > sent[at]! / 10 ? [{ kind: 'refused' as const, point: pointAlong(route, lengthPx - 10) }] : [];
    if (sent[at] === 0) return stopped;
    const gapPx = clamp((NORMAL_GAP_PX * normalPerS) / sent[at]!, LEAST_GAP_PX, 3 * NORMAL_GAP_PX);
    const travelledPx = (timeMs / params.duration) * TRAVEL_PX_A_RUN;
    const retryShare = retries[at]! / sent[at]!;
    const moving = Array.from({ length: Math.ceil(lengthPx / gapPx) }, (_, place) => {
      const serial = Math.floor(travelledPx / gapPx) - place;
      const isRetry = Math.floor((serial + 1) * retryShare) > Math.floor(serial * retryShare);
      return {
        kind: isRetry ? ('retry' as const) : ('waiting' as const),
        alongPx: place * gapPx + (travelledPx % gapPx),
      };
    });
    const roomPx = lengthPx - (stopped.length > 0 ? 20 : 0);
    return [
      ...moving
        .filter(({ alongPx }) => alongPx < roomPx)
        .map(({ kind, alongPx }) => ({ kind, point: pointAlong(route, alongPx) })),
      ...stopped,
    ];
  }

  const nodes = $derived.by(() => {
    const happening = params.events.filter(({ from, length }) => timeMs >= from && timeMs < from + length);
    const { asked, goodput, failed } = result.callers;
    const ended = goodput[at]! + failed[at]!;
    const callers = {
      name: CALLERS,
      title: CALLERS,
      rate: perS(asked[at]!),
      state: `${perS(goodput[at]!)} served`,
      tone: goodput[at]! < asked[at]! / 2 ? 'failed' : 'served',
      shares: [goodput[at]! / (ended || 1), 0, failed[at]! / (ended || 1)],
      event: happening.find((event) => !hitsService(event)),
    };
    const services = params.services.map(({ name, copies }, index) => {
      const track = result.services[index]!;
      const [waiting, busy] = [Math.round(track.waiting[at]!), track.busy[at]! / result.workers[index]!];
      const outcomes = [track.goodput[at]!, track.wasted[at]!, track.failed[at]!];
      const total = outcomes[0]! + outcomes[1]! + outcomes[2]!;
      return {
        name,
        title: copies > 1 ? `${name} ×${copies}` : name,
        rate: perS(track.offered[at]!),
        state: waiting > 0 ? `${formatCompact(waiting)} queued` : `${Math.round(100 * busy)}% busy`,
        tone: waiting === 0 ? 'muted' : outcomes[1]! > outcomes[0]! ? 'late' : 'waiting',
        shares: total > 0 ? outcomes.map((part) => (busy * part) / total) : [0, 0, 0, busy],
        event: happening.find((event) => hitsService(event) && event.service === name),
      };
    });
    return [callers, ...services];
  });
</script>

{#each diagram.routes as route, index (index)}<path class="axis" d={linePath(route)} />{/each}
{#each diagram.routes as route, index (index)}
  {#each marksOn(route, index) as { kind, point }, place (place)}<Mark
      {kind}
      x={point[0]}
      y={point[1]}
      radius={4.5}
    />{/each}
{/each}
{#each nodes as { name, title, rate, state, tone, shares, event } (name)}
  {const { x, y, width } = $derived(diagram.boxes.get(name)!)}
  {const inner = $derived(width - 2 * PAD_PX)}
  {const hasRoomForRate = $derived(textWidth(`${state} ${rate} `) < inner)}
  <g transform="translate({px(x)},{y})">
    <rect class={['box', event ? 'thick' : 'thin']} {width} height={BOX_HEIGHT} rx="8" />
    <text class="strong" x={PAD_PX} y="18">{shorten(title, inner, BOLD_PX)}</text>
    <text class={tone} x={PAD_PX} y="33">{state}</text>
    {#if hasRoomForRate}<text class="muted" x={width - PAD_PX} y="33" text-anchor="end">{rate}</text>{/if}
    <rect class="faint" x={PAD_PX} y="37" width={inner} height="4" />
    {#each shares as share, index (index)}
      {const before = $derived(shares.slice(0, index).reduce((sum, part) => sum + part, 0))}
      <rect
        class={['served', 'late', 'failed', 'waiting'][index]}
        x={px(PAD_PX + before * inner)}
        y="37"
        width={px(share * inner)}
        height="4"
      />
    {/each}
    {#if event}
      {const words = $derived(shorten(eventWords(event), inner - 6))}
      <rect x={width - textWidth(words) - 17} y="-10" width={textWidth(words) + 11} height="15" rx="4" />
      <text class="inverse" x={width - textWidth(words) / 2 - 11.5} y="2" text-anchor="middle">{words}</text>
    {/if}
    {#if editor.show}<Tap
        x={0}
        y={0}
        {width}
        height={BOX_HEIGHT}
        label="Edit {name}"
        ontap={() => editor.show?.(name)}
      />{/if}
  </g>
{/each}
