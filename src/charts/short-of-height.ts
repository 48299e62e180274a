// A slide is enlarged until its picture fills the screen's height, so a lower picture has larger words.
import { getContext, setContext } from 'svelte';

const KEY = 'is-short-of-height';

export const setShortOfHeight = (): true => setContext(KEY, true);
export const isShortOfHeight = (): boolean => getContext(KEY) ?? false;
