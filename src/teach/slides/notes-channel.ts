// How the slides and their notes window talk. Each pair has a channel of its own.
import { keepInTab, keptInTab } from '#controls/tab-storage.ts';
import type { Command } from './keys.ts';

export interface Cue {
  deck: string;
  place: string;
  title: string;
  /** What the room can see. */
  showing: string[];
  /** What hides the slide from the room. */
  screen: 'black' | 'code' | 'vote' | null;
  notes: string[];
  next: string;
}

/** A null cue says that the slides have gone. */
export type Message = { cue: Cue | null } | { command: Command | 'repeat' };

export function openChannel(
  name: string,
  onMessage: (message: Message) => void,
): { send(message: Message): void; close(): void } {
  const channel = new BroadcastChannel(`past-the-knee:notes:${name}`);
  channel.onmessage = ({ data }) => onMessage(data);
  return { send: (message) => channel.postMessage(message), close: () => channel.close() };
}

/** Kept for the tab, so that the notes still follow after a reload. */
export function channelName(): string {
  const name = keptInTab('notes') || Math.random().toString(36).slice(2);
  keepInTab('notes', name);
  return name;
}
