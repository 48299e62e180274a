<script lang="ts">
  // One of each common mark, for rehearse.ts.
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import EndLabels from '#charts/EndLabels.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import Rule from '#charts/Rule.svelte';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';

  const scale = linearScale([0, 100], [0, 100]);
  const points: Point[] = [[0, 0]];
</script>

<Canvas width={100} height={100} label="">
  <Plot x={scale} y={scale}>
    <Band from={0} until={1} />
    <XAxis time />
    <YAxis />
    <Area {points} />
    <Line {points} />
    <Rule y={0} />
    <EndLabels labels={[{ text: 'a', value: 0 }]} />
    <Label text="a" x={0} y={0} />
    <Key kind="served" text="a" x={0} y={0} />
    <Playhead timeMs={0} seek={() => {}} />
  </Plot>
</Canvas>
