<script lang="ts">
  import { untrack } from 'svelte';
  import { pointerOn, stepsOfKey } from '#charts/drag.ts';
  import { clamp } from '#charts/layout.ts';
  import { formatCell } from '#quantities/format.ts';
  import type { SketchQuestion } from './question.ts';
  import { drawLine, finishSketch, isCloseSketch, SKETCH_POINTS, sketchScales, type Strokes } from './sketch.ts';
  import SketchChart from './SketchChart.svelte';

  interface Props {
    question: SketchQuestion;
    /** A sketch that was made earlier. */
    made: number[] | null;
    oncommit(heights: number[], isClose: boolean): void;
  }
  const { question, made, oncommit }: Props = $props();

  const KEY_STEP_PERCENT = 5;
  const LAST = SKETCH_POINTS - 1;
  const blank = (): Strokes => Array<null>(SKETCH_POINTS).fill(null);

  let width = $state(300);
  let strokes: Strokes = $state.raw(untrack(() => made) ?? blank());
  let isShown = $state(untrack(() => made) !== null);
  let pen: [at: number, height: number] = $state.raw([0, 50]);
  let problem = $state('');

  const penWords = $derived.by(() => {
    const { curve, top, x, y } = question;
    const at = curve[0]![0] + ((curve.at(-1)![0] - curve[0]![0]) * pen[0]) / LAST;
    return `${formatCell((top * pen[1]) / 100, y)} at ${formatCell(at, x)}`;
  });

  function moveTo(at: number, height: number, isJoined: boolean): void {
    const to: typeof pen = [clamp(Math.round(at), 0, LAST), clamp(height, 0, 100)];
    strokes = drawLine(strokes, isJoined ? pen : to, to);
    pen = to;
    problem = '';
  }

  function follow(event: PointerEvent): void {
    const { type, currentTarget, pointerId } = event;
    const pad = currentTarget as HTMLElement;
    if (isShown) return;
    if (type === 'pointerdown') pad.setPointerCapture(pointerId);
    else if (!pad.hasPointerCapture(pointerId)) return;
    const { x, y } = pointerOn(pad.querySelector('svg')!, event);
    const { across, up } = sketchScales(width);
    moveTo(across.invert(x), up.invert(y), type !== 'pointerdown');
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps = event.key === 'End' ? LAST : stepsOfKey(event.key);
    if (isShown || (steps === 0 && event.key !== 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    if (steps === 0) commit();
    else if (/Up|Down/.test(event.key)) moveTo(pen[0], pen[1] + steps * KEY_STEP_PERCENT, false);
    // Going back over the line leaves it as it is.
    else moveTo(pen[0] + steps, (event.key !== 'End' ? strokes[pen[0] + steps] : null) ?? pen[1], true);
  }

  function commit(): void {
    const heights = finishSketch(strokes);
    if (!heights) return void (problem = 'Draw from the left side to the right side first.');
    strokes = heights;
    isShown = true;
    oncommit(heights, isCloseSketch(question, heights));
  }

  function wipe(): void {
    strokes = blank();
    pen = [0, 50];
    isShown = false;
  }
</script>

<div
  class={['pad', { drawing: !isShown }]}
  role="slider"
  tabindex="0"
  aria-label="Sketch. Up and down move the pen, and right draws on"
  aria-valuemin="0"
  aria-valuemax="100"
  aria-valuenow={Math.round(pen[1])}
  aria-valuetext={penWords}
  aria-readonly={isShown}
  bind:clientWidth={width}
  onpointerdown={follow}
  onpointermove={follow}
  {onkeydown}
>
  <SketchChart {question} {width} {strokes} withCurve={isShown} pen={isShown ? undefined : pen} />
</div>
<div class="button-row">
  <button type="button" class={['button', { primary: !isShown }]} onclick={isShown ? wipe : commit}>
    {isShown ? 'Sketch again' : 'Show the run'}
  </button>
  {#if !isShown}
    <button type="button" class="button" onclick={wipe}>Wipe</button>
    <span class={problem ? 'problem' : 'hint'} role="status">
      {problem || 'Draw across the chart, or use the arrow keys.'}
    </span>
  {/if}
</div>
