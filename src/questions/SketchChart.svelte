<script lang="ts">
  // The axes of a sketch, with the learner's line and the model's. Pages draw it at build time too.
  import Canvas from '#charts/Canvas.svelte';
  import Line from '#charts/Line.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import type { Measure } from '#quantities/format.ts';
  import type { SketchQuestion } from './question.ts';
  import { sketchScales, type Strokes } from './sketch.ts';

  interface Props {
    question: SketchQuestion;
    width: number;
    strokes?: Strokes;
    withCurve?: boolean;
    pen?: [at: number, height: number];
  }
  const { question, width, strokes = [], withCurve, pen }: Props = $props();

  const HEIGHT = 240;
  const { curve, top } = $derived(question);
  const { across, up } = $derived(sketchScales(width, strokes.length));
  const right = $derived(rangeOf(across)[1]);
  const x = $derived(linearScale([curve[0]![0], curve.at(-1)![0]], rangeOf(across)));
  const y = $derived(linearScale([0, top], rangeOf(up)).clamp(true));

  const title = ({ label, unit }: Measure): string =>
    /^(text|count|number)$/.test(unit) ? label : `${label} (${unit})`;
</script>

{#snippet key(text: string, classes: string, left: number)}
  <path class="line {classes}" d="M{left},8h18" />
  <text class="strong" x={left + 24} y="12">{text}</text>
{/snippet}

<Canvas {width} height={HEIGHT} label="{question.y.label} against {question.x.label}">
  <Plot {x} {y}>
    <YAxis label={title(question.y)} />
    <XAxis label={title(question.x)} />
    {#if withCurve}<Line points={curve} />{@render key('the run', '', right - 68)}{/if}
  </Plot>
  {#if strokes.length > 0}
    <g class="waiting">
      <Plot x={across} y={up}>
        <Line class="thick {withCurve ? 'sketched' : ''}" points={[...strokes.entries()]} />
      </Plot>
      {#if withCurve}{@render key('your sketch', 'thick sketched', right - 180)}{/if}
    </g>
  {/if}
  {#if pen}<circle class="knob waiting" cx={across(pen[0])} cy={up(pen[1])} r="5" />{/if}
</Canvas>
