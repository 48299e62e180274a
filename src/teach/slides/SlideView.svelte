<script lang="ts">
  import { setShortOfHeight } from '#charts/short-of-height.ts';
  import { withBase } from '#link/address.ts';
  import type { FigureState } from '#figure/state/figure-state.svelte.ts';
  import type { Slide } from '../slide.ts';
  import FigureView from './FigureView.svelte';
  import { fitToScreen } from './fit.ts';
  import Points from './Points.svelte';

  const { slide, figure, isCovered }: { slide: Slide; figure: FigureState | null; isCovered: boolean } = $props();

  setShortOfHeight();

  /** The page holds each question, hidden. It is lent to the slide, and keeps its answer when it goes back. */
  function borrow(id: string, place: HTMLElement): () => void {
    const store = document.getElementById('questions')!;
    const question = store.querySelector(`[data-question="${id}"]`)!;
    place.append(question);
    return () => store.append(question);
  }
</script>

<div class={['slide', `is-${slide.kind}`, { covered: isCovered }]} data-layout="beside" {@attach fitToScreen}>
  {#if slide.kind === 'text'}
    {#if slide.eyebrow}<p class="eyebrow">{slide.eyebrow}</p>{/if}
    <h2 dir="auto" class={{ grand: slide.lines.join('').length < 120 && slide.title.length < 60 }}>{slide.title}</h2>
    <Points lines={slide.lines} />
    {#if slide.showsAddress}
      {const href = $derived(withBase(slide.path))}
      <p class="page-address"><a {href} target="_blank">{slide.linkWords ?? location.host + href}</a></p>
    {/if}
  {:else if slide.kind === 'question'}
    <div {@attach (place) => borrow(slide.id, place)}></div>
  {:else if figure}
    {#if slide.heading}<h2 dir="auto">{slide.heading}</h2>{/if}
    <FigureView {slide} {figure} />
  {/if}
</div>
