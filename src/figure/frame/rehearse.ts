import { mount, unmount } from 'svelte';
import Rehearsal from './Rehearsal.svelte';

let isRehearsed = false;

/**
 * A page's first chart takes three times as long as its second, since the browser is meeting all that it uses.
 * So while the first run is awaited, one that nobody sees is drawn.
 */
export function rehearse(): void {
  if (isRehearsed) return;
  isRehearsed = true;
  setTimeout(() => unmount(mount(Rehearsal, { target: document.createElement('div') })));
}
