<script lang="ts">
  // One call as a staircase of attempts and waits, against the reported minutes, and where its time went.
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import Mark from '#charts/Mark.svelte';
  import type { Scale } from '#charts/scale.ts';
  import { formatDuration, plural } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import { REPORTED } from './span.ts';

  interface Props {
    result: Result;
    timeMs: number;
    x: Scale;
    top: number;
    /** Marks how far the call falls short of the reported minutes. */
    withGap: boolean;
  }
  const { result, timeMs, x, top, withGap }: Props = $props();

  const STAIRS_PX = 104;
  const END_MARKS = { answered: 'served', 'timed out': 'late', error: 'failed', hangs: 'waiting' } as const;
  const { attempts } = $derived(result);
  const stairsTop = $derived(top + 78);
  const rowPx = $derived(STAIRS_PX / Math.max(3, attempts.length));
  const soFarMs = (fromMs: number, untilMs: number): number => Math.max(0, Math.min(timeMs, untilMs) - fromMs);

  const ledger = $derived.by(() => {
    const begun = attempts.filter(({ fromMs }) => fromMs <= timeMs);
    const bad = begun.filter(({ outcome }) => outcome !== 'answered');
    const spentMs = (some: typeof attempts): number =>
      some.reduce((sum, one) => sum + soFarMs(one.fromMs, one.untilMs), 0);
    const waits = attempts.slice(1).map(({ fromMs, backoffMs }) => soFarMs(fromMs - backoffMs, fromMs));
    const good = begun.slice(bad.length);
    return [
      {
        kind: attempts[0]!.outcome === 'error' ? 'failed' : 'late',
        words: plural(bad.length, 'bad attempt'),
        ms: spentMs(bad),
      },
      {
        kind: 'retry',
        words: plural(waits.filter(Boolean).length, 'wait'),
        ms: waits.reduce((sum, ms) => sum + ms, 0),
      },
      { kind: 'served', words: plural(good.length, 'good attempt'), ms: spentMs(good) },
    ] as const;
  });
</script>

<text class="strong" y={top + 13}>One unlucky call</text>
{#each ledger as { kind, words, ms }, index (index)}
  <Key {kind} x={0} y={top + 33 + index * 17} text={words} />
  <text x="200" y={top + 33 + index * 17} text-anchor="end">{formatDuration(ms)}</text>
{/each}

<rect
  class="band"
  x={x(REPORTED.fromMs)}
  y={stairsTop}
  width={x(REPORTED.untilMs) - x(REPORTED.fromMs)}
  height={STAIRS_PX + 6}
/>
<Label
  class="muted"
  text="reported"
  x={Math.max(236, (x(REPORTED.fromMs) + x(REPORTED.untilMs)) / 2)}
  y={stairsTop - 6}
  anchor="middle"
  to={x(REPORTED.untilMs) < 210 ? [x(REPORTED.untilMs), stairsTop] : undefined}
/>
{#if withGap && timeMs >= result.callMs && x(REPORTED.fromMs) - x(result.callMs) > 150}
  {const [from, until, y] = $derived([
    x(result.callMs) + 12,
    x(REPORTED.fromMs),
    stairsTop + (attempts.length - 0.5) * rowPx,
  ])}
  <path class="line thin dashed" d="M{from},{y}H{until}" />
  <text class="strong" x={(from + until) / 2} y={y - 8} text-anchor="middle">
    {formatDuration(REPORTED.fromMs - result.callMs)} unexplained
  </text>
{/if}
{#each attempts as { backoffMs, fromMs, untilMs, outcome }, index (index)}
  {const y = $derived(stairsTop + (index + 0.5) * rowPx)}
  {const [height, length] = $derived([rowPx * 0.66, x(fromMs + soFarMs(fromMs, untilMs)) - x(fromMs)])}
  {#if index > 0 && timeMs > fromMs - backoffMs}
    <path class="line retry" d="M{x(fromMs - backoffMs)},{y - rowPx}V{y}H{x(Math.min(timeMs, fromMs))}" />
  {/if}
  {#if timeMs >= fromMs}
    <rect class="box thin soft late" x={x(fromMs)} y={y - height / 2} width={length} {height} />
    {#if length > 100 && height > 14}
      <text class="late strong" x={x(fromMs) + 8} y={y + 4}>
        silence{length > 220 && timeMs >= untilMs ? `, until the ${formatDuration(untilMs - fromMs)} timeout` : ''}
      </text>
    {/if}
  {/if}
  {#if timeMs >= untilMs}<Mark
      kind={END_MARKS[outcome]}
      x={x(untilMs)}
      {y}
      radius={Math.min(7, 1.5 + rowPx / 3)}
    />{/if}
{/each}
