import type { APIRoute, GetStaticPaths } from 'astro';
import { chapters } from '#book/outline.ts';
import { STILL_WIDTHS } from '#charts/layout.ts';
import { asSvgFile, drawStill, STILL_SIZES } from '#figure/still/still.ts';

export const getStaticPaths: GetStaticPaths = () =>
  chapters
    .flatMap(({ figures }) => figures)
    .flatMap(({ name, link }) =>
      STILL_SIZES.map((size) => ({ params: { name: `${name}-${size}` }, props: { link, width: STILL_WIDTHS[size] } })),
    );

export const GET: APIRoute<{ link: string; width: number }> = async ({ props }) =>
  new Response(asSvgFile(await drawStill(props.link, props.width)), { headers: { 'content-type': 'image/svg+xml' } });
