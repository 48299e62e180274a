// Text squeezed into letters that are safe in a link.
import { Refusal } from '#sims/kernel/limits.ts';
import { MAX_UNPACKED_BYTES, squeeze, unsqueeze } from '#importers/packing/squeeze.ts';

export async function pack(text: string): Promise<string> {
  const base64 = btoa(Array.from(await squeeze(text), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '.').replaceAll('=', '');
}

export async function unpack(packed: string): Promise<Uint8Array> {
  let text: Blob;
  try {
    const letters = atob(packed.replaceAll('-', '+').replaceAll('.', '/'));
    text = await unsqueeze(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
  } catch {
    throw new Refusal('The data in this link is damaged or was cut short. Ask its sender to copy it again.');
  }
  if (text.size > MAX_UNPACKED_BYTES)
    throw new Refusal('The data in this link passes the limit of 5 MB. Ask its sender for a file.');
  return new Uint8Array(await text.arrayBuffer());
}
