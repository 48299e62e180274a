<script lang="ts">
  // The three measures on a scale of nines, against the SLA and the SLO.
  import { formatAvailability } from '#quantities/downtime-text.ts';
  import Band from '#charts/Band.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow, spread } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import Plot from '#charts/Plot.svelte';
  import Rule from '#charts/Rule.svelte';
  import { logScale } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import { formatDuration } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, width, top }: { params: Params; result: Result; width: number; top: number } = $props();

  /** From one nine to a little past four, as requests for each bad one. */
  const ODDS = [10, 20_000] as const;
  const narrow = $derived(isNarrow(width));
  const left = $derived(narrow ? 8 : 236);
  const pitch = $derived(narrow ? 36 : 26);
  const bottom = $derived(top + 3 * pitch + 2);
  const scale = $derived(logScale(ODDS, [left, width - 8]));
  const oddsOf = (percent: number): number => 100 / (100 - percent);
  const x = (percent: number): number => scale(oddsOf(percent));
  const codes = $derived(params.clientErrors === 'bad' ? '4xx or 5xx' : '5xx');
  const rows = $derived([
    { name: 'Health checks passed', ...result.ratios.uptime },
    { name: `No ${codes}`, ...result.ratios.errorsOnly },
    { name: `Good within ${formatDuration(params.threshold)}`, ...result.ratios.full },
  ]);
  const targets = $derived([params.sla, params.slo]);
  const places = $derived(spread(targets.map(x), 84, left + 36, width - 42));
</script>

<Plot x={scale} y={[bottom, top]}>
  <Band from={oddsOf(params.sla)} until={oddsOf(params.slo)} />
  {#each targets as target, index (index)}
    {const text = $derived(`${index ? 'SLO' : 'SLA'} ${formatAvailability(target)}`)}
    <Rule x={oddsOf(target)} />
    <Label class="strong" {text} x={places[index]!} y={top - 6} anchor="middle" />
  {/each}
  <XAxis ticks={[10, 100, 1000, 10_000]} format={(odds) => formatAvailability(100 - 100 / odds)} />
</Plot>
{#each rows as { name, percent }, index (index)}
  {const y = $derived(top + (index + 1) * pitch - 11)}
  {const textY = $derived(narrow ? y - 10 : y + 4)}
  {const kind = $derived(percent === null ? 'refused' : percent >= params.slo ? 'served' : 'failed')}
  <text class={['halo', { strong: index === 2 }]} y={textY}>{name}</text>
  <text class="{kind} strong halo" x={narrow ? width : left - 14} y={textY} text-anchor="end">
    {percent === null ? 'none' : formatAvailability(percent, 2)}
  </text>
  <path class="grid" d="M{left},{y}H{width - 8}" />
  {#if percent !== null}
    <path class="line thick {kind}" d="M{left},{y}H{x(percent)}" />
    <Mark {kind} x={x(percent)} {y} radius={6} />
  {/if}
{/each}
