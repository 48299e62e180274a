<script lang="ts">
  import { onMount } from 'svelte';
  import { plural } from '#quantities/format.ts';
  import { withBase } from '#link/address.ts';

  interface Section {
    title: string;
    url: string;
    excerpt: string;
  }
  interface Found {
    meta: { title: string };
    sub_results: Section[];
  }
  interface Pagefind {
    options(options: { baseUrl: string }): Promise<void>;
    debouncedSearch(query: string): Promise<{ results: { data(): Promise<Found> }[] } | null>;
  }

  const MOST_PAGES = 15;
  const MOST_SECTIONS = 3;
  let field: HTMLInputElement;
  let pages: Found[] = $state.raw([]);
  let status = $state('');
  let engine: Promise<Pagefind> | undefined;

  async function loadEngine(): Promise<Pagefind> {
    const pagefind: Pagefind = await import(/* @vite-ignore */ withBase('/pagefind/pagefind.js'));
    await pagefind.options({ baseUrl: withBase('/') });
    return pagefind;
  }

  async function search(): Promise<void> {
    const query = field.value.trim();
    history.replaceState(null, '', location.pathname + (query && `#${new URLSearchParams({ q: query })}`));
    try {
      const found = query ? await (await (engine ??= loadEngine())).debouncedSearch(query) : { results: [] };
      const loaded = await Promise.all((found?.results ?? []).slice(0, MOST_PAGES).map((result) => result.data()));
      if (!found || query !== field.value.trim()) return;
      pages = loaded;
      status =
        query &&
        (loaded.length > 0
          ? `Found on ${plural(found.results.length, 'page')}.`
          : `Nothing matches “${query}”. Try one word.`);
    } catch {
      engine = undefined;
      status = 'The search index could not be loaded. Check the connection and reload the page.';
    }
  }

  /** An excerpt is markup; this keeps only its text and which parts matched. */
  function partsOf(excerpt: string): { text: string; matched: boolean }[] {
    const { childNodes } = new DOMParser().parseFromString(excerpt, 'text/html').body;
    return [...childNodes].map((node) => ({ text: node.textContent ?? '', matched: node.nodeName === 'MARK' }));
  }

  onMount(() => {
    field.value ||= new URLSearchParams(location.search || location.hash.slice(1)).get('q') ?? '';
    field.focus();
    if (field.value) void search();
  });
</script>

<input
  type="search"
  aria-label="Words to find"
  placeholder="jitter, burn rate, half-open…"
  bind:this={field}
  oninput={search}
/>
<p class="hint" role="status">{status}</p>
{#each pages as page (page)}
  <h2>{page.meta.title}</h2>
  <ul class="plain-list">
    {#each page.sub_results.slice(0, MOST_SECTIONS) as section (section)}
      <li>
        <a href={section.url}>{section.title}</a>
        <p>
          {#each partsOf(section.excerpt) as { text, matched }, index (index)}{#if matched}<strong>
                {text}
              </strong>{:else}{text}{/if}{/each}
        </p>
      </li>
    {/each}
  </ul>
{/each}

<style>
  input[type='search'] {
    width: 100%;
    padding: 0.7rem 0.9rem;
    font-size: 1.1rem;
  }
  h2 {
    margin: 1.6em 0 0.4em;
    font-size: 1.15em;
  }
  ul {
    font: 0.9rem/1.5 var(--sans);
  }
  a {
    display: inline-block;
    min-height: 1.5rem;
  }
  li p {
    color: var(--muted);
  }
  strong {
    color: var(--ink);
  }
</style>
