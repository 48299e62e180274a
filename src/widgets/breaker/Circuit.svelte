<script lang="ts">
  // Calls run from the backend through the switch to payments, and answers come back underneath. 104 px high.
  import { range } from 'd3-array';
  import Crowd from '#charts/Crowd.svelte';
  import Dots from '#charts/Dots.svelte';
  import { ease } from '#charts/layout.ts';
  import type { Placed } from '#charts/marks.ts';
  import { flightsAt } from '#charts/moment.ts';
  import { plural } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import type { Moment } from './moment.ts';

  interface Props {
    result: Result;
    now: Moment;
    health: string;
    timeMs: number;
    /** How long a mark takes to cross, which is for the eye and no part of the model. */
    travelMs: number;
    turned: number;
    width: number;
  }
  const { result, now, health, timeMs, travelMs, turned, width }: Props = $props();

  const LIFT_DEGREES = { closed: 0, 'half-open': -14, open: -42 };
  const BOX = 76;
  const hinge = $derived(width / 2 - 20);
  const far = $derived(width - BOX);

  const { sentMs, refusedMs, results, durationMs } = $derived(result);
  const stride = $derived(Math.ceil(((sentMs.length + refusedMs.length) * travelMs) / durationMs / (width / 60)) || 1);

  /** Thinned to a number that the eye can follow. */
  const followed = (timesMs: number[]): { index: number; atMs: number }[] =>
    range(0, timesMs.length, stride).map((index) => ({ index, atMs: timesMs[index]! }));
  const [sent, refused, answers] = $derived([followed(sentMs), followed(refusedMs), followed(results.atMs)]);
  const moving = (calls: typeof sent, atMs: number, place: (gone: number, index: number) => Placed): Placed[] =>
    flightsAt(calls, atMs, travelMs).map(([{ index }, gone]) => place(gone, index));
  const approaching = (gone: number): Placed => ['waiting', BOX + gone * (hinge - BOX), 44];
  const marks = $derived([
    ...moving(sent, timeMs + travelMs, approaching),
    ...moving(refused, timeMs + travelMs, approaching),
    ...moving(sent, timeMs, (gone) => ['waiting', hinge + 2 * gone * (far - hinge), 44, gone < 0.5 ? 1 : 0]),
    ...moving(refused, timeMs, (gone) => ['refused', hinge - gone * (hinge - BOX), 44 + Math.min(1, 4 * gone) * 28]),
    ...moving(answers, timeMs, (gone, index) => [results.mark[index]!, far - gone * (far - BOX), 72]),
  ]);
  const liftDegrees = $derived(ease(LIFT_DEGREES[now.previous], LIFT_DEGREES[now.state], turned));
</script>

<path class="axis" d="M{BOX},44H{hinge}m40,0H{far}" />
<path class="grid" d="M{BOX},72H{far}" />
<Crowd {marks} />
<path class="line thick" transform="translate({hinge},44) rotate({liftDegrees})" d="M0,0H40" />
{#each [hinge, hinge + 40] as cx (cx)}<circle class="knob" {cx} cy="44" r="4" />{/each}
<text class="strong" y="14">Backend</text>
<rect class="box" x="1" y="22" width={BOX - 1} height="62" rx="8" />
<Dots kind="waiting" until={Math.min(48, now.held)} columns={8} x={8.5} y={76} pitch={[8.6, -8.6]} radius={4.1} />
<text class="waiting" y="100">{plural(now.held, 'thread')}</text>
<text class="strong" x={width} y="14" text-anchor="end">Payments</text>
<g class={{ healthy: 'served', failing: 'failed' }[health] ?? 'late'}>
  <rect class="box" x={far} y="22" width={BOX - 1} height="62" rx="8" />
  <text class="strong" x={far + BOX / 2} y="57" text-anchor="middle">{health}</text>
</g>
<text class="muted" x={width / 2} y="100" text-anchor="middle">
  {{ closed: 'calls pass', open: 'calls are refused', 'half-open': 'only trials pass' }[now.state]}
</text>
