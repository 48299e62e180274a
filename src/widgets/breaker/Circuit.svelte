<script lang="ts">
  // Calls run from the backend through the switch to payments, and answers come back underneath. 104 px high.
  import { ease } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import { pilePath } from '#charts/pile-path.ts';
  import { plural } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import { countUpTo, type Moment } from './moment.ts';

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

  /** The events of the last `travelMs`, thinned to a number that the eye can follow, each with how far it has gone. */
  function moving(timesMs: number[], nowMs: number): { index: number; gone: number }[] {
    const allCalls = result.sentMs.length + result.refusedMs.length;
    const stride = Math.ceil((allCalls * travelMs) / result.durationMs / (width / 60)) || 1;
    const marks = [];
    const end = countUpTo(timesMs, nowMs);
    for (let index = Math.ceil(countUpTo(timesMs, nowMs - travelMs) / stride) * stride; index < end; index += stride) {
      marks.push({ index, gone: (nowMs - timesMs[index]!) / travelMs });
    }
    return marks;
  }
</script>

<path class="axis" d="M{BOX},44H{hinge}m40,0H{far}" />
<path class="grid" d="M{BOX},72H{far}" />
{#each [result.sentMs, result.refusedMs] as timesMs, list (list)}
  {#each moving(timesMs, timeMs + travelMs) as { index, gone } (index)}
    <Mark kind="waiting" x={BOX + gone * (hinge - BOX)} y={44} />
  {/each}
{/each}
{#each moving(result.sentMs, timeMs) as { index, gone } (index)}
  {#if gone < 0.5}<Mark kind="waiting" x={hinge + 2 * gone * (far - hinge)} y={44} />{/if}
{/each}
{#each moving(result.refusedMs, timeMs) as { index, gone } (index)}
  <Mark kind="refused" x={hinge - gone * (hinge - BOX)} y={44 + Math.min(1, 4 * gone) * 28} />
{/each}
{#each moving(result.results.atMs, timeMs) as { index, gone } (index)}
  <Mark kind={result.results.mark[index]!} x={far - gone * (far - BOX)} y={72} />
{/each}
<path
  class="line thick"
  transform="translate({hinge},44) rotate({ease(LIFT_DEGREES[now.previous], LIFT_DEGREES[now.state], turned)})"
  d="M0,0H40"
/>
{#each [hinge, hinge + 40] as cx (cx)}<circle class="knob" {cx} cy="44" r="4" />{/each}
<text class="strong" y="14">Backend</text>
<rect class="box" x="1" y="22" width={BOX - 1} height="62" rx="8" />
<path class="mark waiting" d={pilePath('waiting', Math.min(48, now.held), 8, 8.5, 76, 8.6)} />
<text class="waiting" y="100">{plural(now.held, 'thread')}</text>
<text class="strong" x={width} y="14" text-anchor="end">Payments</text>
<g class={{ healthy: 'served', failing: 'failed' }[health] ?? 'late'}>
  <rect class="box" x={far} y="22" width={BOX - 1} height="62" rx="8" />
  <text class="strong" x={far + BOX / 2} y="57" text-anchor="middle">{health}</text>
</g>
<text class="muted" x={width / 2} y="100" text-anchor="middle">
  {{ closed: 'calls pass', open: 'calls are refused', 'half-open': 'only trials pass' }[now.state]}
</text>
