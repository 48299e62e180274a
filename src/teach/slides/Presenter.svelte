<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { addressOf, withBase } from '#link/address.ts';
  import type { Deck } from '../slide.ts';
  import JoinCode from './JoinCode.svelte';
  import { onCommand, type Command } from './keys.ts';
  import { channelName, openChannel, type Cue } from './notes-channel.ts';
  import { shortKeys } from './short-address.ts';
  import { Show } from './show.svelte.ts';
  import SlideView from './SlideView.svelte';
  import Vote from './Vote.svelte';
  import './slides.css';

  const { deck, exit }: { deck: Deck; exit: { label: string; href: string } } = $props();

  /** Safari refuses more than a hundred changes of address in ten seconds. */
  const LEAST_GAP_MS = 200;
  const show = new Show(untrack(() => $state.snapshot(deck) as Deck));
  const { slides } = show.deck;
  let name = $state('');
  let cover = $state<'black' | 'code' | null>(null);
  let problem = $state('');
  let channel: ReturnType<typeof openChannel> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** An answer's title gives it away, and so may the name of the section that a covered figure is from. */
  function titleAt(index: number): string {
    const slide = slides[index]!;
    if (show.voteAt(index)) return slide.title.split(' · ')[0]!;
    if (slide.kind !== 'text' || !slide.eyebrow) return slide.title;
    return slide.isAnswer ? slide.eyebrow : `${slide.eyebrow} · ${slide.title}`;
  }

  function wordsShown(): string[] {
    const { slide, figure, vote } = show;
    if (slide.kind === 'text') return [...(slide.isAnswer ? [slide.title] : []), ...slide.lines];
    if (slide.kind === 'question') return [slide.prompt];
    if (vote) return [vote.prompt];
    return figure?.evaluation && !figure.evaluation.b ? [figure.evaluation.a.finding] : [];
  }

  const cue: Cue = $derived({
    deck: deck.title,
    place: `${show.index + 1} of ${slides.length}`,
    title: titleAt(show.index),
    showing: wordsShown(),
    screen: cover ?? (show.vote ? 'vote' : null),
    notes: show.slide.notes,
    next: show.vote ? 'The figure is uncovered' : show.index + 1 < slides.length ? titleAt(show.index + 1) : 'The end',
  });

  function addresses(): { address: string; short: string } {
    const { slide, figure } = show;
    if (slide.kind !== 'figure') {
      const address = location.origin + withBase(slide.path);
      return { address, short: address };
    }
    const short = addressOf(slide.widget, shortKeys(figure!.card, figure!.setting)).replace(/#$/, '');
    return { address: addressOf(slide.widget, figure!.link), short };
  }

  function turnTo(index: number): void {
    cover = null;
    problem = '';
    show.turnTo(index);
  }

  /** A clicker has no other key with which to uncover a figure. */
  function advance(): void {
    if (!show.vote) return turnTo(show.index + 1);
    if (!cover) show.uncover();
    cover = null;
  }

  function play(): void {
    const { figure, vote } = show;
    const isComputing = figure?.evaluation === null;
    if (vote && (isComputing || figure?.playback)) figure.playhead.seek(0);
    show.uncover();
    // There is no button yet, and the press must not be lost.
    if (isComputing) figure.playhead.playing = true;
    else document.querySelector<HTMLElement>('.slide .transport > .play')?.click();
  }

  function openNotes(): void {
    const opened = open(`${withBase('/teach/notes/')}#for=${name}`, `notes-${name}`, 'popup,width=720,height=720');
    problem = opened ? '' : 'The browser blocked the notes window. Allow pop-ups for this site, and try again.';
  }

  async function toggleFullscreen(): Promise<void> {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      problem = 'The browser would not go to full screen. Use its own menu.';
    }
  }

  const ACTIONS: Record<Command, () => unknown> = {
    next: advance,
    previous: () => turnTo(show.index - 1),
    first: () => turnTo(0),
    last: () => turnTo(Infinity),
    play,
    code: () => (cover = cover === 'code' ? null : 'code'),
    notes: openNotes,
    fullscreen: toggleFullscreen,
    blank: () => (cover = cover === 'black' ? null : 'black'),
  };

  const keysNow = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

  function readAddress(): void {
    const keys = keysNow();
    show.turnTo((parseInt(keys.get('slide') ?? '') || 1) - 1, keys.get('set') ?? '');
  }

  function writeAddress(): void {
    const lesson = keysNow().get('lesson');
    const keys = {
      ...(lesson && { lesson }),
      slide: String(show.index + 1),
      ...(show.changes && { set: show.changes }),
    };
    const hash = `#${new URLSearchParams(keys)}`;
    timer = undefined;
    if (hash === location.hash) return;
    history.replaceState(null, '', hash);
    timer = setTimeout(writeAddress, LEAST_GAP_MS);
  }

  onMount(() => {
    readAddress();
    name = channelName();
    channel = openChannel(name, (message) => {
      if (!('command' in message)) return;
      if (message.command === 'repeat') channel!.send({ cue });
      else ACTIONS[message.command]();
    });
    const stopHearing = onCommand((command) => ACTIONS[command]());
    return () => {
      stopHearing();
      clearTimeout(timer);
      channel!.close();
      show.stop();
    };
  });

  $effect(() => channel?.send({ cue }));
  $effect(() => {
    void [show.index, show.changes];
    if (timer === undefined) writeAddress();
  });
</script>

<svelte:window
  onhashchange={readAddress}
  onpagehide={() => channel?.send({ cue: null })}
  onpageshow={() => channel?.send({ cue })}
/>

<main class="presenter" data-ready={name ? '' : undefined}>
  <h1 class="visually-hidden">{deck.title}</h1>
  <div class="screen">
    {#key show.index}
      <SlideView slide={show.slide} figure={show.figure} isCovered={Boolean(show.vote)} />
      {#if show.vote}<Vote {...show.vote} onuncover={() => show.uncover()} />{/if}
    {/key}
  </div>
  {#if problem}<p class="notice refusal" role="alert">{problem}</p>{/if}
  <nav aria-label="Slides">
    <button type="button" aria-label="Previous slide" onclick={ACTIONS.previous}>←</button>
    <span class="place" role="status">{cue.place}<span class="visually-hidden">: {cue.title}</span></span>
    <button type="button" aria-label="Next slide" onclick={ACTIONS.next}>→</button>
    <select
      aria-label="Go to a slide"
      value={show.index}
      onchange={(event) => turnTo(event.currentTarget.selectedIndex)}
    >
      {#each slides.keys() as index (index)}<option value={index}>{titleAt(index)}</option>{/each}
    </select>
    <button type="button" aria-keyshortcuts="Q" onclick={ACTIONS.code}>QR code</button>
    <button type="button" aria-keyshortcuts="N" onclick={openNotes}>Notes</button>
    <button type="button" aria-keyshortcuts="F" onclick={toggleFullscreen}>Full screen</button>
    <a href={exit.href}>{exit.label}</a>
  </nav>
  {#if cover === 'code'}
    <JoinCode {...addresses()} onclose={() => (cover = null)} />
  {:else if cover === 'black'}
    <button type="button" class="blackout" aria-label="Show the slide again" onclick={ACTIONS.blank}></button>
  {/if}
</main>
