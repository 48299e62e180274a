<script lang="ts">
  // One call as a staircase of attempts and waits, against the reported minutes, and where its time went.
  import { sum } from 'd3-array';
  import Band from '#charts/Band.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, px } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import { getPlot } from '#charts/plot.ts';
  import { pixelTimeMs } from '#charts/scale.ts';
  import { formatDuration, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { REPORTED } from './span.ts';

  const { params, result, timeMs, readoutMs }: ViewProps<Params, Result> = $props();

  const END_MARKS = { answered: 'served', 'timed out': 'late', error: 'failed', hangs: 'waiting' } as const;
  const { attempts } = $derived(result);
  const plot = getPlot();
  const { x, top, bottom } = $derived(plot());
  const drawnMs = $derived(pixelTimeMs(x, timeMs, readoutMs));
  const [reportedLeft, reportedRight] = $derived([x(REPORTED.fromMs), x(REPORTED.untilMs)]);
  const rowPx = $derived((bottom - top - 6) / Math.max(3, attempts.length));
  const soFarMs = (fromMs: number, untilMs: number): number => Math.max(0, Math.min(readoutMs, untilMs) - fromMs);

  const ledger = $derived.by(() => {
    const spent = attempts.filter(({ fromMs }) => fromMs <= readoutMs).map((one) => soFarMs(one.fromMs, one.untilMs));
    const badCount = attempts.filter(({ outcome }) => outcome !== 'answered').length;
    const waits = attempts.slice(1).map(({ fromMs, backoffMs }) => soFarMs(fromMs - backoffMs, fromMs));
    return [
      [attempts[0]!.outcome === 'error' ? 'failed' : 'late', 'bad attempt', spent.slice(0, badCount)],
      ['retry', 'wait', waits.filter(Boolean)],
      ['served', 'good attempt', spent.slice(badCount)],
    ] as const;
  });
</script>

<text class="strong" y={top - 65}>One unlucky call</text>
{#each ledger as [kind, noun, lengthsMs], index (index)}
  <Key {kind} x={0} y={top - 45 + index * 17} text={plural(lengthsMs.length, noun)} />
  <text x="200" y={top - 45 + index * 17} text-anchor="end">{formatDuration(sum(lengthsMs))}</text>
{/each}

<Band from={REPORTED.fromMs} until={REPORTED.untilMs} />
<Label
  class="muted"
  text="reported"
  x={Math.max(236, (reportedLeft + reportedRight) / 2)}
  y={top - 6}
  anchor="middle"
  to={reportedRight < 210 ? [reportedRight, top] : undefined}
/>
{#if params.show === 'call' && drawnMs >= result.callMs && reportedLeft - x(result.callMs) > 150}
  {const [from, y] = $derived([x(result.callMs) + 12, top + (attempts.length - 0.5) * rowPx])}
  <path class="line thin dashed" d="M{from},{y}H{reportedLeft}" />
  <text class="strong" x={(from + reportedLeft) / 2} y={y - 8} text-anchor="middle">
    {formatDuration(REPORTED.fromMs - result.callMs)} unexplained
  </text>
{/if}
{#each attempts as { backoffMs, fromMs, untilMs, outcome }, index (index)}
  {const [y, height] = $derived([top + (index + 0.5) * rowPx, rowPx * 0.66])}
  {const length = $derived(px(x(clamp(drawnMs, fromMs, untilMs)) - x(fromMs)))}
  {#if index > 0 && drawnMs > fromMs - backoffMs}
    <path class="line retry" d="M{x(fromMs - backoffMs)},{y - rowPx}V{y}H{x(Math.min(drawnMs, fromMs))}" />
  {/if}
  {#if drawnMs >= fromMs}
    <rect class="box thin soft late" x={x(fromMs)} y={y - height / 2} width={length} {height} />
    {#if length > 100 && height > 14}
      <text class="late strong" x={x(fromMs) + 8} y={y + 4}>
        silence{length > 220 && drawnMs >= untilMs ? `, until the ${formatDuration(untilMs - fromMs)} timeout` : ''}
      </text>
    {/if}
  {/if}
  {#if drawnMs >= untilMs}
    <Mark kind={END_MARKS[outcome]} x={x(untilMs)} {y} radius={Math.min(7, 1.5 + rowPx / 3)} />
  {/if}
{/each}
