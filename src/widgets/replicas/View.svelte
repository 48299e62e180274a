<script lang="ts">
  import { greatest } from 'd3-array';
  import { downtimeMs } from '#sims/math/availability.ts';
  import { DAY_MS, HOUR_MS, YEAR_MS } from '#sims/math/time.ts';
  import Canvas from '#charts/Canvas.svelte';
  import Funnel from '#charts/Funnel.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Plot from '#charts/Plot.svelte';
  import { domainOf, linearScale, mostOfRuns, rangeOf } from '#charts/scale.ts';
  import { formatDowntime } from '#quantities/downtime-text.ts';
  import { formatDuration, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import { type Result, totalMs, type Outage } from './model.ts';
  import type { Params } from './params.ts';
  import Lanes from './Lanes.svelte';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const LEFT = 54;
  const TOP = 22;
  const { year, causes } = $derived(result);
  const pitch = $derived(params.copies > 3 ? 17 : 24);
  const lanesHeight = $derived((params.copies + 1) * pitch);
  const yearBottom = $derived(TOP + lanesHeight);
  const closeTop = $derived(yearBottom + 44);
  const closeBottom = $derived(closeTop + lanesHeight);
  const barsTop = $derived(closeBottom + 62);

  const longest = (outages: readonly Outage[]): Outage | undefined =>
    greatest(outages, ([from, until]: Outage) => until - from);
  const halfMs = $derived(Math.max(DAY_MS, (isNarrow(width) ? 6 : 14) * params.outage));
  const middleMs = $derived.by(() => {
    const [fromMs, untilMs] = longest(year.service) ?? longest(year.copies[0]!) ?? [0, YEAR_MS];
    return clamp(params.closeUp < Infinity ? params.closeUp : (fromMs + untilMs) / 2, halfMs, YEAR_MS - halfMs);
  });
  const x = $derived(linearScale([0, YEAR_MS], [LEFT, width]));
  const close = $derived(linearScale([middleMs - halfMs, middleMs + halfMs], rangeOf(x)));
  const lens = $derived([x(middleMs - halfMs), x(middleMs + halfMs)] as const);
  const day = $derived(Math.floor(middleMs / DAY_MS) + 1);

  const inView = (outages: readonly Outage[]): Outage | undefined =>
    longest(outages.filter(([fromMs, untilMs]) => untilMs > domainOf(close)[0] && fromMs < domainOf(close)[1]));
  const remark = $derived.by(() => {
    const outage = inView(year.service);
    if (!outage) {
      const covered = inView(year.copies.flat());
      return { at: covered, text: covered ? 'a copy is down, and the service stays up' : 'every copy is up' };
    }
    const [startMs] = outage;
    const meets = (others: readonly Outage[]): boolean =>
      others.some(([from, until]) => from <= startMs && until > startMs);
    const hasSpare = params.copies - year.copies.filter(meets).length >= params.needed;
    const cause = meets(year.shared)
      ? 'one cause hits every copy'
      : hasSpare
        ? 'the spare is up, but failover fails'
        : 'too few copies are up';
    return { at: outage, text: `${cause}: ${formatDuration(outage[1] - outage[0])}` };
  });
  const remarkX = $derived(clamp(close(remark.at ? (remark.at[0] + remark.at[1]) / 2 : middleMs), LEFT, width));

  const bars = $derived([
    { name: 'one copy alone', ms: downtimeMs(params.availability, YEAR_MS), class: 'muted' },
    { name: 'bad luck', ms: causes.chance * YEAR_MS, class: 'failed' },
    { name: 'shared cause', ms: causes.shared * YEAR_MS, class: 'failed' },
    { name: 'failed failover', ms: causes.failover * YEAR_MS, class: 'failed' },
  ]);
  const most = mostOfRuns(() => [{ params, result }, peer]);
  const mostMs = $derived(
    most((run) => [downtimeMs(run.params.availability, YEAR_MS), run.result.downFraction * YEAR_MS]),
  );
  const barX = $derived(linearScale([0, mostMs], [100, width - 96]));
</script>

<Canvas {width} height={barsTop + 82} label="A year of outages on each copy, a close-up, and the downtime by cause">
  <text class="strong" y="12">One year</text>
  <text class={year.service.length > 0 ? 'failed' : 'served'} x={width} y="12" text-anchor="end">
    {year.service.length > 0
      ? `${plural(year.service.length, 'service outage')}, ${formatDuration(totalMs(year.service))}`
      : 'the service never went down'}
  </text>
  <Funnel from={lens} top={yearBottom} bottom={closeTop} left={LEFT} right={width} />
  <Plot {x} y={[yearBottom, TOP]}><Lanes {year} {pitch} /></Plot>
  <Plot x={close} y={[closeBottom, closeTop]}><Lanes {year} {pitch} /></Plot>
  <text class="muted" x={(LEFT + width) / 2} y={closeTop - 7} text-anchor="middle">
    {formatDuration(2 * halfMs)} around day {day}
  </text>
  <Label text={remark.text} x={remarkX} y={closeBottom + 22} anchor="middle" to={remark.at && [remarkX, closeBottom]} />
  <rect class="line thin" x={lens[0] - 1} y={TOP - 3} width={lens[1] - lens[0] + 2} height={lanesHeight + 6} rx="2" />
  <Handle
    x={x(middleMs)}
    y={yearBottom + 10}
    label="Close-up"
    value={day}
    valueText="day {day}: {remark.text}"
    min={1}
    max={365}
    ondrag={(at) => set({ closeUp: Math.round(x.invert(at) / HOUR_MS) * HOUR_MS })}
    onstep={(steps) => set({ closeUp: middleMs + steps * halfMs })}
  />

  <text class="strong" y={barsTop - 8}>Downtime in an average year, by cause</text>
  {#each bars as bar, index (index)}
    {const y = $derived(barsTop + index * 20)}
    {const end = $derived(Math.max(barX(bar.ms), barX(0) + (bar.ms > 0 ? 1.5 : 0)))}
    <text class="muted" y={y + 12}>{bar.name}</text>
    <rect class={bar.class} opacity={index ? 1 : 0.35} x={barX(0)} y={y + 1} width={end - barX(0)} height="14" />
    <text class={bar.ms > 0 && index ? 'failed strong' : 'muted'} x={end + 6} y={y + 12}>
      {bar.ms > 0 ? formatDowntime(bar.ms) : 'none'}
    </text>
  {/each}
</Canvas>
