<script lang="ts">
  // One condition along the timeline, solid where it is over its limit, with its light and its reading at the playhead.
  import Area from '#charts/Area.svelte';
  import Plot from '#charts/Plot.svelte';
  import { getPlot } from '#charts/plot.ts';
  import Rect from '#charts/Rect.svelte';
  import Rule from '#charts/Rule.svelte';
  import { linearScale } from '#charts/scale.ts';
  import { FULL, holdsAt, type Gauge } from './gauges.ts';

  const { gauge, top, readoutMs, narrow }: { gauge: Gauge; top: number; readoutMs: number; narrow: boolean } = $props();

  const plot = getPlot();
  const y = $derived(linearScale([0, FULL], [top + 56, top]).clamp(true));
  const isOver = $derived(gauge.spans.some(holdsAt(readoutMs)));
</script>

<Plot {y}>
  <Rect class="band" />
  <Area class="failed" opacity={0.25} points={gauge.corners} />
  <Area class="failed" points={gauge.corners.map(([ms, level]) => [ms, Math.max(1, level)])} over={1} />
  <Rule y={1} />
</Plot>
<circle class={isOver ? 'failed' : 'box muted'} cx="9" cy={y(1)} r="7" />
<text x="22" y={top + 13}>{gauge.name}{gauge.isMean && !narrow ? ', on average' : ''}</text>
<text class={['strong', isOver && 'failed', !narrow && 'large']} x="22" y={top + 33}>{gauge.read(readoutMs)}</text>
<text class="muted" x="22" y={top + 50}>
  {isOver ? 'over' : 'under'}
  {narrow && gauge.limit.length < 7 ? gauge.limit : 'the line'}
</text>
<text x={plot().left - 6} y={top + 32} text-anchor="end">{narrow ? '' : gauge.limit}</text>
