// Keeps the gallery's field, its address and its matches in step.
import { rankerOf, type Match } from './rank.ts';

const byId = <Found = HTMLElement>(id: string): Found => document.getElementById(id) as Found;
const [form, field] = [byId('symptom-search'), byId<HTMLInputElement>('symptom')];
const rank = rankerOf(JSON.parse(form.dataset.answers!));
const keysOf = (query: string): string => `#${new URLSearchParams({ q: query })}`;
/** A run of typing is one step for Back. */
let isTyping = false;

function cardOf({ id, symptom }: Match): HTMLElement {
  const card = byId('shelves').querySelector(`[data-answer="${id}"]`)!.cloneNode(true) as HTMLElement;
  if (!symptom) return card;
  const link = card.querySelector('a')!;
  link.hash = symptom.keys;
  link.after(Object.assign(document.createElement('p'), { className: 'seen', textContent: symptom.says }));
  return card;
}

function statusOf(query: string, count: number): string {
  if (count === 0)
    return `Nothing here matches “${query}”. Try naming the part and what it does, such as “cache empty”.`;
  return count === 1 ? 'This may explain it.' : `These ${count} may explain it, the nearest first.`;
}

function show(): void {
  const query = field.value.trim();
  const cards = rank(query).map(cardOf);
  byId('matches').replaceChildren(...cards);
  byId('matches').hidden = cards.length === 0;
  byId('shelves').hidden = cards.length > 0;
  byId('elsewhere').hidden = !query;
  byId('symptom-status').textContent = query && statusOf(query, cards.length);
  byId<HTMLAnchorElement>('whole-book').hash = keysOf(query);
}

function followAddress(): void {
  const query = new URLSearchParams(location.hash.slice(1)).get('q');
  // The skip link's address is no search, so the one on show stays.
  if (query === null && location.hash) return;
  isTyping = false;
  field.value = (query ?? '').slice(0, field.maxLength);
  show();
}

field.oninput = () => {
  const query = field.value.trim();
  show();
  history[isTyping ? 'replaceState' : 'pushState'](null, '', location.pathname + (query && keysOf(query)));
  isTyping = true;
};
field.onblur = () => (isTyping = false);
form.onsubmit = (event) => {
  event.preventDefault();
  isTyping = false;
  byId('matches').querySelector('a')?.focus();
};
addEventListener('hashchange', followAddress);
// What was typed before this script came is kept.
if (field.value && !location.hash) field.dispatchEvent(new Event('input'));
else followAddress();
