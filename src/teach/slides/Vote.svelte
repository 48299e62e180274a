<script lang="ts">
  // Covers a figure until the room has committed itself.
  const { prompt, options, onuncover }: { prompt: string; options: string[]; onuncover(): void } = $props();
</script>

<div class="vote">
  <p class="eyebrow">Before you see it</p>
  <p class="prompt">{prompt}</p>
  {#if options.length > 0}
    <ul>
      {#each options as option (option)}<li>{option}</li>{/each}
    </ul>
  {/if}
  <button type="button" class="button primary reveal" onclick={onuncover}>Show the figure</button>
</div>

<style>
  .vote {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: safe center;
    justify-items: start;
    padding: 1rem 7vw;
    background: var(--card);
    font-size: max(1.1rem, min(4.6vh, 2.7vw));
    line-height: 1.3;
  }
  .eyebrow,
  .button {
    font-size: max(0.875rem, 0.62em);
  }
  .prompt {
    margin-bottom: 0.6em;
    font-size: 1.15em;
  }
  ul {
    font: 0.85em/1.3 var(--sans);
  }
  .button {
    padding: 0.5em 1em;
  }
</style>
