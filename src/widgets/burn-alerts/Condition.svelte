<script lang="ts">
  // One condition along the timeline, solid where it is over its limit, with its light and its reading at the playhead.
  import { clamp } from '#charts/layout.ts';
  import { linearScale, rangeOf, type Scale } from '#charts/scale.ts';
  import { FULL, holdsAt, type Gauge } from './gauges.ts';

  const { gauge, x, top, timeMs, narrow }: { gauge: Gauge; x: Scale; top: number; timeMs: number; narrow: boolean } =
    $props();

  const [left, right] = $derived(rangeOf(x));
  const y = $derived(linearScale([0, FULL], [top + 56, top]));
  const isOver = $derived(gauge.spans.some(holdsAt(timeMs)));
  const areaAbove = (floor: number): string =>
    `M${left},${y(floor)} ${gauge.corners.map(([ms, level]) => [x(ms), y(clamp(level, floor, FULL))]).join(' ')}V${y(floor)}z`;
  const [whole, excess] = $derived([areaAbove(0), areaAbove(1)]);
</script>

<rect class="band" x={left} y={top} width={right - left} height="56" />
<path class="failed" opacity="0.25" d={whole} />
<path class="failed" d={excess} />
<path class="line thin dashed" d="M{left},{y(1)}H{right}" />
<circle class={isOver ? 'failed' : 'box muted'} cx="9" cy={y(1)} r="7" />
<text x="22" y={top + 13}>{gauge.name}{gauge.isMean && !narrow ? ', on average' : ''}</text>
<text class={['strong', isOver && 'failed', !narrow && 'large']} x="22" y={top + 33}>{gauge.read(timeMs)}</text>
<text class="muted" x="22" y={top + 50}>
  {isOver ? 'over' : 'under'}
  {narrow && gauge.limit.length < 7 ? gauge.limit : 'the line'}
</text>
<text x={left - 6} y={top + 32} text-anchor="end">{narrow ? '' : gauge.limit}</text>
