<script lang="ts">
  // The teacher's second window. The clicker works here too.
  import { onMount } from 'svelte';
  import { onCommand, type Command } from './keys.ts';
  import { openChannel, type Cue } from './notes-channel.ts';

  const TICK_MS = 1000;
  const BUTTONS: [Command, string][] = [
    ['previous', 'Previous'],
    ['next', 'Next'],
    ['play', 'Play or pause'],
    ['code', 'QR code'],
    ['blank', 'Black screen'],
  ];
  const SCREENS = {
    black: 'The screen is black. Press B to show the slide again.',
    code: 'The screen shows the QR code. Press Q to close it.',
    vote: 'The figure is covered for the vote. Next shows it, and P plays it from the start.',
  };
  let cue: Cue | null = $state.raw(null);
  let startedMs = $state(0);
  let nowMs = $state(0);
  let channel: ReturnType<typeof openChannel>;

  const restart = (): number => (startedMs = nowMs = Date.now());

  onMount(() => {
    channel = openChannel(new URLSearchParams(location.hash.slice(1)).get('for') ?? '', (message) => {
      if ('cue' in message) cue = message.cue;
    });
    channel.send({ command: 'repeat' });
    restart();
    const ticking = setInterval(() => (nowMs = Date.now()), TICK_MS);
    // A browser opens a window or fills the screen only for a key pressed in that same window.
    const stopHearing = onCommand(
      (command) => command !== 'notes' && command !== 'fullscreen' && channel.send({ command }),
    );
    return () => {
      clearInterval(ticking);
      stopHearing();
      channel.close();
    };
  });
</script>

{#if cue}
  <div class="button-row">
    {#each BUTTONS as [command, label] (command)}
      <button
        type="button"
        class={['button', { primary: command === 'next' }]}
        aria-pressed={command === 'blank' ? cue.screen === 'black' : undefined}
        onclick={() => channel.send({ command })}
      >
        {label}
      </button>
    {/each}
    <button type="button" class="button timer" title="Restart the timer" onclick={restart}>
      {Math.floor((nowMs - startedMs) / 60_000)} min so far
    </button>
  </div>
  <div role="status">
    {#if cue.screen}<p class={['notice', 'hiding', cue.screen]}>{SCREENS[cue.screen]}</p>{/if}
  </div>
  <p class="eyebrow" dir="auto">{cue.deck} · {cue.place}</p>
  <h1 dir="auto">{cue.title}</h1>
  {#each cue.showing as line, index (index)}<p class="muted" dir="auto">{line}</p>{/each}
  <div class="notes">
    {#each cue.notes as note, index (index)}<p dir="auto">{note}</p>{:else}<p class="muted">
        This slide has no notes.
      </p>{/each}
  </div>
  <p class="next" dir="auto"><strong>Next:</strong> {cue.next}</p>
{:else}
  <h1>Notes</h1>
  <p>No slides are open. Open some, then press Notes or the N key, and this window will follow them.</p>
{/if}

<style>
  .button-row {
    margin-bottom: 1.5rem;
  }
  .hiding {
    margin-bottom: 1.25rem;
    font-size: 1rem;
  }
  .black {
    padding: 1.25rem;
    border: 1px solid var(--edge);
    background: #000;
    color: #fff;
  }
  .timer {
    margin-left: auto;
  }
  h1 {
    font-size: 1.5rem;
    font-weight: 600;
  }
  .notes {
    padding-top: 1rem;
    border-block: 1px solid var(--rule);
    font-size: 1.2em;
    line-height: 1.45;
  }
  .next {
    margin-top: 1rem;
    font: 0.9375rem var(--sans);
  }
</style>
