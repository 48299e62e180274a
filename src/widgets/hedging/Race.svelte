<script lang="ts">
  // One call. The caller waits along the middle, with a copy's track on either side.
  import Caption from '#charts/Caption.svelte';
  import Label from '#charts/Label.svelte';
  import Mark from '#charts/Mark.svelte';
  import { boxPath } from '#charts/paths.ts';
  import { linearScale, mostOfRuns, pixelTimeMs } from '#charts/scale.ts';
  import { textWidth } from '#charts/text.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import XAxis from '#charts/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import { formatDuration } from '#quantities/format.ts';
  import type { Result, Stay } from './model.ts';
  import type { Params } from './params.ts';
  import { isDenied, raceMsOf, racerOf } from './race.ts';

  const { params, result, timeMs, readoutMs, width, peer, seek }: ViewProps<Params, Result> = $props();

  const [LEFT, CALLER_Y, BOTTOM, HALF] = [56, 104, 184, 13];
  const COPIES = [
    { name: 'First', tone: 'waiting', y: CALLER_Y - 44, side: -1 },
    { name: 'Second', tone: 'retry', y: CALLER_Y + 44, side: 1 },
  ] as const;

  const most = mostOfRuns(() => [{ params, result }, peer]);
  const endMs = $derived(most((run) => raceMsOf(run.result, run.params)));
  const x = $derived(linearScale([0, endMs], [LEFT, width - 12]));
  const call = $derived(racerOf(result, params));
  const { answeredMs, stays } = $derived(call);
  const nowMs = $derived(pixelTimeMs(x, timeMs, readoutMs));
  const at = (ms: number): number => x(Math.min(ms, nowMs));

  /** An attempt's time in a queue, at work, and at work after the other has answered. */
  const stretchesOf = ([sentMs, startedMs, leftMs]: Stay, tone: string) =>
    [
      [sentMs, startedMs, `soft ${tone}`, 'in a queue', tone],
      [startedMs, Math.min(leftMs, answeredMs), tone, 'at work', 'inverse'],
      [Math.max(startedMs, answeredMs), leftMs, 'hatched', 'wasted', 'late halo'],
    ] as const;

  function newsOf([sentMs, , leftMs, hasWon]: Stay): [text: string, tone: string] {
    if (readoutMs < answeredMs) return sentMs > 0 ? [`hedge sent at ${formatDuration(sentMs)}`, 'retry'] : ['', ''];
    if (hasWon) return [stays.length > 1 ? 'wins' : 'answers', 'served'];
    if (params.loser === 'stops') return ['loses, and is stopped', 'refused'];
    return [leftMs < result.durationMs ? `loses, but runs on to ${formatDuration(leftMs)}` : 'loses', 'late'];
  }
</script>

<Caption y={13} title="The race" text="one slow call, from the start" />
<Plot {x} y={[BOTTOM, COPIES[0].y - HALF]}>
  <XAxis time />
  {#each COPIES as { y } (y)}
    <rect class="band" x={LEFT} y={y - HALF} width={x(endMs) - LEFT} height={2 * HALF} rx="4" />
  {/each}
  <Playhead {timeMs} {seek} />
</Plot>

<g pointer-events="none">
  <text class="strong" y={CALLER_Y + 4}>Caller</text>
  <path class="line thick waiting" d="M{LEFT},{CALLER_Y}H{at(answeredMs)}" />
  {#each COPIES as { name, tone, y, side }, index (name)}
    {const stay = $derived(stays[index])}
    {const edge = $derived(y - side * HALF)}
    <text class="strong" y={y - 3}>{name}</text>
    <text class="muted" y={y + 11}>copy</text>
    {#if stay && stay[0] <= nowMs}
      {const [sentMs, , leftMs, hasWon] = $derived(stay)}
      {const [news, newsTone] = $derived(newsOf(stay))}
      {#each stretchesOf(stay, tone) as [fromMs, untilMs, look, words, wordsTone] (words)}
        <path class={look} d={boxPath(at(fromMs), at(untilMs), y - HALF, y + HALF)} />
        {#if at(untilMs) - at(fromMs) > textWidth(words) + 14}
          <text class="strong {wordsTone}" x={x(fromMs) + 7} y={y + 4}>{words}</text>
        {/if}
      {/each}
      <path class="line {tone}" d="M{x(sentMs)},{CALLER_Y}V{edge}m-4,{-6 * side}l4,{6 * side}l4,{-6 * side}" />
      <Mark kind={tone} x={x(sentMs)} y={CALLER_Y} radius={6.5} />
      {#if leftMs <= nowMs && hasWon}
        <path class="line served" d="M{x(leftMs)},{y + side * HALF}V{CALLER_Y}" />
      {:else if leftMs <= nowMs}
        <Mark kind={params.loser === 'stops' ? 'refused' : 'late'} x={x(leftMs) + 8} {y} radius={6} />
      {/if}
      <Label
        class="strong halo {newsTone}"
        text={news}
        x={Math.min(x(readoutMs < answeredMs ? sentMs : leftMs), width - 16 - textWidth(news) / 2)}
        y={y + 4 + side * 23}
        anchor="middle"
      />
    {:else if !stay && readoutMs >= Math.min(params.delay, answeredMs)}
      <Label
        class="halo {isDenied(call, params) ? 'strong refused' : 'muted'}"
        text={isDenied(call, params) ? 'not asked: the cap is used up' : 'not needed'}
        x={x(Math.min(params.delay, endMs))}
        y={y + 4}
        beside={12}
      />
      {#if isDenied(call, params)}
        <path class="line dashed retry" d="M{x(params.delay)},{CALLER_Y}V{edge}" />
        <Mark kind="refused" x={x(params.delay)} {y} radius={6} />
      {/if}
    {/if}
  {/each}
  {#if stays[1] && readoutMs >= answeredMs && x(stays[1][0]) - LEFT > 50}
    <text class="strong halo retry" x={x(stays[1][0]) - 9} y={CALLER_Y + 21} text-anchor="end">hedge</text>
  {/if}
  {#if answeredMs <= nowMs}
    {const words = $derived(`answered in ${formatDuration(answeredMs)}`)}
    {const hasRoom = $derived(x(answeredMs) + 14 + textWidth(words) < width)}
    <Mark kind="served" x={x(answeredMs)} y={CALLER_Y} radius={8} />
    <Label class="strong halo served" text={words} x={x(answeredMs)} y={CALLER_Y + (hasRoom ? 4 : -10)} beside={14} />
  {/if}
</g>
