<script lang="ts">
  import type { PanelProps } from '#contract/widget.ts';
  import type { Params, Result } from './definition.ts';

  const { result }: PanelProps<Params, Result> = $props();

  const root = import.meta.env.BASE_URL.replace(/\/?$/, '/');
  const { confirm, fix, price, link, chapter, slug } = $derived(result.chosen);
</script>

<dl>
  {#each [['Confirm it', confirm], ['The fix', fix], ['Its price', price]] as [name, text] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{text}</dd>
    </div>
  {/each}
</dl>
<p class="button-row">
  <a class="button" href="{root}w/{link.replace('#', '/#')}" target="_top">Reproduce it</a>
  <a class="button" href="{root}chapters/{slug}/" target="_top">Read chapter {chapter}</a>
</p>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.6rem 24px;
    margin: 0.4rem 0 0.8rem;
  }
  dt {
    font-weight: 600;
  }
  @container (width < 560px) {
    dl {
      grid-template-columns: 1fr;
    }
  }
</style>
