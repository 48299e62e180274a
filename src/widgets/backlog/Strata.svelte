<script lang="ts">
  // The pile through the whole run, in layers by when its messages were sent. Under it, what became of them.
  import { greatest, range } from 'd3-array';
  import { MINUTE_MS } from '#sims/math/time.ts';
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Caption from '#charts/Caption.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import Line from '#charts/Line.svelte';
  import type { MarkKind, Placed } from '#charts/marks.ts';
  import { acrossRange, type Point } from '#charts/paths.ts';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import { textWidth, wrap } from '#charts/text.ts';
  import Timeline from '#charts/Timeline.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import { formatDuration } from '#quantities/format.ts';
  import type { Fate, Result } from './model.ts';
  import type { Params } from './params.ts';
  import { levelAt, sampleAt, sharesSentBefore } from './pile.ts';

  const { params, result, timeMs, width, peer, seek }: ViewProps<Params, Result> = $props();

  const [LEFT, TOP, BOTTOM, FATES_Y] = [40, 240, 420, 456];
  const FATES: Record<Fate, [MarkKind, string]> = {
    served: ['served', 'on time'],
    late: ['late', 'late'],
    twice: ['retry', 'late, and done twice'],
    expired: ['refused', 'dropped'],
    refused: ['refused', 'refused'],
    open: ['waiting', 'still waiting'],
  };

  const { stopsMs, resumesMs, durationMs, drainsAfterMs } = $derived(result);
  const most = mostOfRuns(() => [result, peer?.result]);
  const x = $derived(linearScale([0, most((run) => run.durationMs)], [LEFT, width - 14]));
  const y = $derived(
    linearScale(
      [
        0,
        niceTop(
          most((run) => run.depth),
          6,
        ),
      ],
      [BOTTOM, TOP],
    ),
  );
  const outline = $derived(acrossRange(result.depth, [0, durationMs]));

  /** The top of each layer, after the top of all that was sent before the consumers came back. */
  const layers = $derived.by(() => {
    const stepMs = Math.max(params.outage / 4, durationMs / 32);
    const momentsMs = [resumesMs, ...range(resumesMs % stepMs, durationMs, stepMs)];
    const shares = outline.map(([atMs]) => sharesSentBefore(result, atMs, momentsMs));
    return momentsMs.map((_, layer) => outline.map(([atMs, depth], at): Point => [atMs, depth * shares[at]![layer]!]));
  });
  /** Where a part of the pile has most room for two lines of words, if it has any. */
  function roomFor(text: string, maxWidth: number, low: (atMs: number) => number, high: (atMs: number) => number) {
    const half = Math.max(...wrap(text, maxWidth).map((line) => textWidth(line))) / 2;
    const boxes = range(LEFT + half, x(durationMs) - half, 4).map((atX) => {
      const edgesMs = range(-4, 5).map((step) => x.invert(atX + (step * half) / 4));
      return { text, maxWidth, atX, floor: y(Math.max(...edgesMs.map(low))), roof: y(Math.min(...edgesMs.map(high))) };
    });
    const best = greatest(boxes, ({ floor, roof }) => floor - roof);
    return best && best.floor - best.roof > 30 ? [best] : [];
  }
  const names = $derived.by(() => {
    const old = layers[0]!.slice(1, -1).map(([, depth]) => depth);
    const oldAt = (atMs: number): number => levelAt(old, result, atMs);
    const depthAt = (atMs: number): number => levelAt(result.depth, result, atMs);
    const during = [
      ...roomFor('sent in the outage', 84, () => 0, oldAt),
      ...roomFor('in the outage', 44, () => 0, oldAt),
    ];
    return [
      ...during.slice(0, 1).map((box) => ({ ...box, tone: 'inverse' })),
      ...roomFor('sent after it had ended', 84, oldAt, depthAt).map((box) => ({ ...box, tone: 'waiting halo' })),
    ];
  });

  const clearX = $derived(x(resumesMs + (drainsAfterMs ?? durationMs - resumesMs)));
  const drainWords = $derived(
    drainsAfterMs === null
      ? 'not cleared'
      : `${formatDuration(drainsAfterMs > 10 * MINUTE_MS ? MINUTE_MS * Math.round(drainsAfterMs / MINUTE_MS) : drainsAfterMs)} to clear`,
  );
  const stopWords = $derived(`${formatDuration(params.outage)} down`);
  const stopX = $derived(Math.max(0, (x(stopsMs) + x(resumesMs) - textWidth(stopWords)) / 2));

  const fates = $derived(
    range(LEFT + 5, x(durationMs), 11).map((atX) => ({
      atX,
      fate: result.samples.fates[sampleAt(result, x.invert(atX))]!,
    })),
  );
  /** Each unbroken stretch of one fate is named, if the name fits under it. */
  const stretches = $derived.by(() => {
    const starts = fates.filter(({ fate }, at) => fate !== fates[at - 1]?.fate);
    return starts.flatMap(({ atX, fate }, at) => {
      const untilX = starts[at + 1]?.atX ?? width;
      const [tone, text] = FATES[fate];
      return untilX - atX > textWidth(text) + 2 ? [{ tone, text, atX: (atX + untilX - 11) / 2 }] : [];
    });
  });
</script>

<Caption y={TOP - 35} title="Its depth" text="in messages" />
<Timeline {x} {y} {timeMs} {seek}>
  <Band from={stopsMs} until={resumesMs} />
  <YAxis />
  <Area class="inverse" points={outline} />
  <Area class="waiting" opacity={0.25} points={outline} />
  <Area class="waiting" points={layers[0]!} />
  {#each layers.slice(1) as points, layer (layer)}
    <Line
      class="thin inverse"
      opacity={0.55}
      points={points.map((point, at) =>
        [-1, 0, 1].some((near) => points[at + near]?.[1] && points[at + near]![1] < outline[at + near]![1])
          ? point
          : null,
      )}
    />
  {/each}
  <Line class="waiting" points={outline} />
</Timeline>
<g pointer-events="none">
  {#each names as { text, tone, maxWidth, atX, floor, roof } (text)}
    <Label class="strong {tone}" {text} x={atX} y={floor - 19 - (floor - roof - 30) / 4} anchor="middle" {maxWidth} />
  {/each}
</g>

<path class="line muted" d="M{x(stopsMs)},{TOP - 4}v-5H{x(resumesMs)}" />
<path
  class="line waiting"
  d="M{x(resumesMs)},{TOP - 4}v-5H{clearX}{drainsAfterMs === null ? 'm-5,-4l5,4l-5,4' : 'v5'}"
/>
{#if drainsAfterMs !== null}<path class="line thin dashed waiting" d="M{clearX},{TOP}V{BOTTOM}" />{/if}
<Label class="strong muted" text={stopWords} x={stopX} y={TOP - 15} />
<Label
  class="strong waiting"
  text={drainWords}
  x={Math.max(stopX + textWidth(stopWords) + 10, (x(resumesMs) + clearX - textWidth(drainWords)) / 2)}
  y={TOP - 15}
/>

<text class="muted" y={FATES_Y + 4}>Sent</text>
<text class="muted" y={FATES_Y + 21}>then:</text>
<Crowd marks={fates.map(({ atX, fate }): Placed => [FATES[fate][0], atX, FATES_Y])} radius={4.3} />
{#each stretches as { tone, text, atX } (atX)}
  <Label class="strong {tone}" {text} x={atX} y={FATES_Y + 21} anchor="middle" />
{/each}
