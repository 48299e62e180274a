<script lang="ts">
  // The axes of a sketch, with the learner's line and the model's. Pages draw it at build time too.
  import Canvas from '#charts/Canvas.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp } from '#charts/layout.ts';
  import { linePath } from '#charts/paths.ts';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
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
  const [left, right] = $derived(rangeOf(across));
  const x = $derived(linearScale([curve[0]![0], curve.at(-1)![0]], rangeOf(across)));
  const y = $derived(linearScale([0, top], rangeOf(up)));

  const title = ({ label, unit }: Measure): string =>
    /^(text|count|number)$/.test(unit) ? label : `${label} (${unit})`;
</script>

<Canvas {width} height={HEIGHT} label="{question.y.label} against {question.x.label}">
  <YAxis scale={y} {left} {right} label={title(question.y)} />
  <XAxis scale={x} y={up(0)} label={title(question.x)} />
  {#if withCurve}
    <path class="line" d={linePath(curve.map(([at, value]) => [x(at), y(clamp(value, 0, top))]))} />
    <path class="line" d="M{right - 68},8h18" />
    <Label text="the run" x={right - 44} y={12} class="strong" />
  {/if}
  {#if strokes.length > 0}
    <g class="waiting">
      <path
        class={['line thick', { sketched: withCurve }]}
        d={linePath(strokes.map((height, at) => (height === null ? null : [across(at), up(height)])))}
      />
      {#if withCurve}
        <path class="line thick sketched" d="M{right - 180},8h18" />
        <Label text="your sketch" x={right - 156} y={12} class="strong" />
      {/if}
    </g>
  {/if}
  {#if pen}<circle class="knob waiting" cx={across(pen[0])} cy={up(pen[1])} r="5" />{/if}
</Canvas>
