<script lang="ts">
  // Once the picture has scrolled away, a small live copy stays at the top of the screen, over the controls that change it.
  import type { FigureState } from '../state/figure-state.svelte.ts';

  const { figure, picture }: { figure: FigureState; picture: HTMLElement } = $props();

  const SHARE_OF_SCREEN = 0.42;
  const MOST_PX = 340;
  const LEAST_SCREEN_PX = 480;
  /** A picture that leaves this share of the width has the finding beside it, and not above. */
  const ROOM_BESIDE = 0.36;
  const id = $props.id();

  let pinned: { href: string; width: number; height: number; isBeside: boolean } | null = $state.raw(null);
  let roomPx = $state(0);
  let stripPx = $state(0);

  const finding = $derived(figure.editedRun?.finding);

  function place(): void {
    const charts = picture.querySelectorAll<SVGSVGElement>('svg.chart:not(.still *)');
    const chart = charts[figure.editing === 'b' ? charts.length - 1 : 0];
    roomPx = Math.min(MOST_PX, Math.round(SHARE_OF_SCREEN * innerHeight));
    const box = chart?.getBoundingClientRect();
    const controlsEndPx = picture.parentElement!.querySelector(':scope > figcaption')!.getBoundingClientRect().top;
    const isGone = box && box.top < 0 && box.bottom < roomPx;
    if (!isGone || controlsEndPx < roomPx || innerHeight < LEAST_SCREEN_PX) return void (pinned = null);
    chart!.id ||= `${id}-${figure.editing}`;
    const { width, height } = box;
    const isBeside = (width * roomPx) / height <= (1 - ROOM_BESIDE) * picture.clientWidth;
    if (pinned?.href !== `#${chart!.id}` || pinned.width !== width || pinned.height !== height)
      pinned = { href: `#${chart!.id}`, width, height, isBeside };
  }

  $effect(() => {
    void [figure.evaluation, figure.editing, figure.isWithheld];
    const frame = requestAnimationFrame(place);
    return () => cancelAnimationFrame(frame);
  });
  // What takes the focus, and what else sticks to the top, keep clear of the copy.
  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty('--pinned', `${pinned ? stripPx : 0}px`);
    return () => style.removeProperty('--pinned');
  });
</script>

<svelte:window onscroll={place} onresize={place} />

<div class="pin" aria-hidden="true">
  {#if pinned}
    {const { href, width, height, isBeside } = $derived(pinned)}
    <div
      class={['pinned', { beside: isBeside }]}
      style:--room="{roomPx}px"
      style:--full="{height}px"
      data-finding={finding}
      bind:offsetHeight={stripPx}
    >
      <svg viewBox="0 0 {width} {height}" {width} {height}><use {href} /></svg>
    </div>
  {/if}
</div>
