import { writeValue } from '#contract/values.ts';
import type { Card } from '#contract/card.ts';
import { encodeValue, writeLink } from '#link/link.ts';
import { changedNames, openingSetting, type Setting } from '#link/setting.ts';

/** The fewest keys that someone could type to get this setting: the nearest preset, and no checksum or title. */
export function shortKeys(card: Card, setting: Setting): string {
  const others = writeLink(card, { ...setting, params: openingSetting(card).params, title: '', note: '' })
    .split('&')
    .slice(1, -1);
  const candidates = [undefined, ...Object.keys(card.presets)].map((preset) => {
    const changes = changedNames(card, openingSetting(card, preset).params, setting.params).map(
      (name) => `${name}=${encodeValue(writeValue(card.params[name]!, setting.params[name]!))}`,
    );
    return [...(preset ? [`preset=${preset}`] : []), ...changes, ...others].join('&');
  });
  return candidates.sort((a, b) => a.length - b.length)[0]!;
}

/** Whether a host name means "this machine", which is a different machine for each phone. */
export function isLoopback(hostname: string): boolean {
  return /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
