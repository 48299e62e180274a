<script lang="ts">
  // A figure in the prose. What the reader sets lasts through a reload and the back button.
  import { onMount, untrack, type Snippet } from 'svelte';
  import Control from '#controls/Control.svelte';
  import { keepEarlyInput } from './state/early-input.ts';
  import Frame from './frame/Frame.svelte';
  import { isIdle } from '#link/inputs.ts';
  import { figureOnPage } from './state/on-page.ts';

  interface Props {
    name: string;
    link: string;
    caption: string;
    shown: string[];
    withPanel: boolean;
    autoplay?: boolean;
    still?: Snippet;
    stillPanel?: Snippet;
  }
  const { name, link, caption, shown, withPanel, autoplay, still, stillPanel }: Props = $props();

  const figure = untrack(() => figureOnPage(name, link));

  onMount(() => {
    const isUntouched = figure.setting === figure.opening.setting;
    figure.start();
    figure.playhead.playing =
      Boolean(autoplay) && isUntouched && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    return () => figure.stop();
  });

  keepEarlyInput(untrack(() => `#${name}`));
</script>

<Frame {figure} id={name} {caption} {still} {stillPanel} {withPanel} withFiles={withPanel}>
  {#snippet controls()}
    <div class="controls">
      {#each shown as param (param)}
        <Control
          name={param}
          param={figure.card.params[param]!}
          value={figure.setting.params[param]!}
          idle={isIdle(figure.card, param, figure.setting)}
          onchange={(value) => figure.set({ [param]: value })}
        />
      {/each}
    </div>
  {/snippet}
</Frame>
