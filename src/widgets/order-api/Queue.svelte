<script lang="ts">
  // The queue at the playhead, to scale, against the length that a caller will wait through.
  import Caption from '#charts/Caption.svelte';
  import Label from '#charts/Label.svelte';
  import { boxPath } from '#charts/paths.ts';
  import { linearScale, mostOfRuns } from '#charts/scale.ts';
  import { formatCount, formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import { valueAt } from './series.ts';

  const { params, result, timeMs, readoutMs, width, peer }: ViewProps<Params, Result> = $props();

  const [TOP, HEIGHT] = [24, 30];
  const TIMEOUTS_SHOWN = 5;
  const timeoutsWorth = (run: { params: Params; result: Result }): number =>
    (run.result.capacityPerS * run.params.timeout) / 1000;

  const patient = $derived(timeoutsWorth({ params, result }));
  const room = $derived(TIMEOUTS_SHOWN * mostOfRuns(() => [{ params, result }, peer])(timeoutsWorth));
  const x = $derived(linearScale([0, room], [0, width - 14]));
  const waiting = $derived(valueAt(result.waiting, readoutMs / params.duration));
  const endX = $derived(Math.round(x(Math.min(room, valueAt(result.waiting, timeMs / params.duration)))));
  const workMs = $derived(Number(((waiting / result.capacityPerS) * 1000).toPrecision(2)));
</script>

<Caption y={14} title="Queue" text="{formatCount(waiting)} waiting, {formatDuration(workMs)} of work" />
<rect class="band" y={TOP} width={x(Math.min(room, params.limit))} height={HEIGHT} />
<rect class="waiting" y={TOP} width={Math.min(endX, x(patient))} height={HEIGHT} />
<path class="hatched" d={boxPath(x(patient), endX, TOP, TOP + HEIGHT)} />
{#if waiting > room}<path class="line late" d="M{endX + 4},{TOP + 6}l8,9l-8,9" />{/if}
{#if params.limit < room}
  <path class="line thick" d="M{x(params.limit)},{TOP - 2}v{HEIGHT + 4}" />
  <Label class="strong halo" text="limit {formatCount(params.limit)}" x={x(params.limit) + 8} y={TOP + 19} />
{/if}
<path class="line thin dashed" d="M{x(patient)},{TOP + (params.limit < patient ? HEIGHT : 0)}V{TOP + HEIGHT + 20}" />
{const text = $derived(`${formatCount(patient)} fit in the ${formatDuration(params.timeout)} timeout`)}
<Label {text} x={x(patient) + 6} y={TOP + HEIGHT + 17} />
