import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { Refusal } from '#sims/kernel/limits.ts';
import { compressedFiles } from './compress.ts';

export interface Place {
  host: string;
  port: number;
  /** Starts and ends with a slash. */
  base?: string;
}

function explain({ code, message }: NodeJS.ErrnoException, { host, port }: Place): Refusal {
  if (code === 'EADDRINUSE')
    return new Refusal(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
  if (code === 'EACCES') return new Refusal(`You may not use port ${port}. Choose one above 1023 with --port.`);
  return new Refusal(
    `Cannot listen on ${host} (${message}). Give --host an address of this machine, or no value for all of them.`,
  );
}

export function serve(site: string, place: Place): Promise<Server> {
  const { base = '/' } = place;
  const files = sirv(site, { etag: true });
  const sendCompressed = compressedFiles(site);
  const server = createServer((request, response) => {
    const notFound = (): void =>
      void response
        .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' })
        .end(readFileSync(join(site, '404.html')));
    const [path = '/', query] = (request.url ?? '/').split('?');
    if (!`${path}/`.startsWith(base)) return notFound();
    // Pages link to each other relatively, which needs the final slash.
    if (/^(\/[\w-]+)+$/.test(path) && existsSync(join(site, path.slice(base.length), 'index.html'))) {
      return void response.writeHead(301, { Location: `${path}/${query ? `?${query}` : ''}` }).end();
    }
    request.url = path.slice(base.length - 1);
    const isImmutable = request.url.startsWith('/_astro/');
    response.setHeader('Cache-Control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache');
    if (!sendCompressed(request.url, request, response)) files(request, response, notFound);
  });
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(explain(error, place)));
    server.listen(place.port, place.host, () => resolve(server));
  });
}

/** What to type into a browser. A server open to the network has one for each of the machine's addresses. */
export function addressesOf({ host, port }: Place): string[] {
  const everyHost = Object.values(networkInterfaces()).flatMap((cards = []) =>
    cards.filter(({ family }) => family === 'IPv4').map(({ address }) => address),
  );
  return (host === '0.0.0.0' ? everyHost : [host]).map(
    (name) => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`,
  );
}
