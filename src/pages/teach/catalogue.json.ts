import type { APIRoute } from 'astro';
import { toJson } from '#contract/json.ts';
import { bookCatalogue } from '#teach/catalogue.ts';

export const GET: APIRoute = async () =>
  new Response(toJson(await bookCatalogue()), { headers: { 'content-type': 'application/json' } });
