import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn } from './site-files.ts';

const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/** Sends the site's text files gzipped, for a classroom's wifi. The handler returns false for any other request. */
export function compressedFiles(
  site: string,
): (path: string, request: IncomingMessage, response: ServerResponse) => boolean {
  const known = new Set(filesIn(site));
  const zipped = new Map<string, Buffer>();
  return (path, request, response) => {
    const file = path.slice(1) + (path.endsWith('/') ? 'index.html' : '');
    const type = TEXT_TYPES[extname(file)];
    if (!type || !known.has(file) || !request.headers['accept-encoding']?.includes('gzip')) return false;
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(join(site, file))));
    response
      .writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, 'Content-Encoding': 'gzip', Vary: 'Accept-Encoding' })
      .end(zipped.get(file));
    return true;
  };
}
