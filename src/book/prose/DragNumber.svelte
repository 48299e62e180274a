<script lang="ts">
  // A number in a sentence that can be dragged, stepped with the arrow keys or typed. Its figure follows.
  import { untrack } from 'svelte';
  import { clamp } from '#charts/layout.ts';
  import type { RangedParam, Value } from '#contract/params.ts';
  import { nearestStop, stopsOf } from '#contract/stops.ts';
  import { TypedField } from '#controls/typed-field.svelte.ts';
  import { figureOnPage } from '#figure/state/on-page.ts';

  const { figureName, link, name }: { figureName: string; link: string; name: string } = $props();

  const PX_PER_STOP = 10;
  const figure = untrack(() => figureOnPage(figureName, link));
  const param = $derived(figure.card.params[name] as RangedParam);
  const stops = $derived(stopsOf(param));
  const value = $derived(figure.setting.params[name] as number);
  const onchange = (chosen: Value): void => figure.set({ [name]: chosen });
  const field = new TypedField(() => ({ name, param, value, onchange }), figure.fields);
  let grip: { x: number; stop: number; hasMoved: boolean } | null = null;

  const moveTo = (stop: number): void => field.choose(stops[clamp(stop, 0, stops.length - 1)]!);

  function stepByKey(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    moveTo(nearestStop(stops, value) + (event.key === 'ArrowUp' ? 1 : -1));
  }

  function take(event: PointerEvent & { currentTarget: HTMLInputElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, stop: nearestStop(stops, value), hasMoved: false };
  }

  function drag(event: PointerEvent): void {
    if (!grip || event.buttons === 0) return;
    const moved = Math.trunc((event.clientX - grip.x) / PX_PER_STOP);
    grip.hasMoved ||= moved !== 0;
    if (grip.hasMoved) moveTo(grip.stop + moved);
  }
</script>

<span class="glued">
  <span class="drag" data-figure={figureName}>
    <span class="sizer" aria-hidden="true">{field.text}</span><input
      {...field.attributes}
      value={field.text}
      bind:this={field.element}
      aria-label={param.label}
      title="Drag sideways, or type"
      onkeydowncapture={stepByKey}
      onpointerdown={take}
      onpointermove={drag}
      onpointerup={() => (grip = null)}
    />
  </span>
</span>{#if field.message}<span class="problem" role="alert">&nbsp;({field.message})</span>{/if}

<style>
  .drag {
    position: relative;
    display: inline-block;
    min-width: 1em;
    max-width: 100%;
    font-weight: 600;
  }
  .sizer {
    display: block;
    overflow: clip;
    padding-inline: 0.15em;
    visibility: hidden;
    white-space: pre;
  }
  .drag > input[type='text'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: var(--wash);
    font: inherit;
    text-align: center;
    text-decoration: underline dashed 1px;
    text-underline-offset: 0.25em;
    cursor: ew-resize;
    touch-action: pan-y;
  }
</style>
