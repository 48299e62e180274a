import type { APIRoute } from 'astro';
import { previewOf } from '#figure/export/preview.ts';

export { widgetPaths as getStaticPaths } from '#run/build-time.ts';

export const GET: APIRoute = async ({ params }) =>
  new Response(await previewOf(params.id!), { headers: { 'content-type': 'image/png' } });
