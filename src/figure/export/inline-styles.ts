// Turns the chart classes into plain SVG attributes in the light theme, which every SVG reader understands.
import chartSheet from '#styles/chart.css?raw';
import themeSheet from '#styles/theme.css?raw';
import { withoutControls } from './escape.ts';

const TOKENS = new Map(
  [...themeSheet.matchAll(/--(\w+):\s*(?:light-dark\((#\w+),.*|([^;]+));/g)]
    .map(([, name, light, plain]) => [name, light ?? plain])
    .reverse() as [string, string][],
);

export function themeValue(name: string): string {
  return TOKENS.get(name)!;
}

/** Only rules made of one element's classes, least specific first. */
const RULES = [...chartSheet.replace(/\/\*.*?\*\//gs, '').matchAll(/([^{}]+)\{([^}]*)\}/g)]
  .flatMap(([, selectors, body]) =>
    selectors!.split(',').map((selector) => ({ selector: selector.trim(), body: body! })),
  )
  .filter(({ selector }) => selector !== '.chart' && /^(\.chart )?(\.[\w-]+)+$/.test(selector))
  .sort((a, b) => a.selector.split('.').length - b.selector.split('.').length)
  .map(({ selector, body }) => ({
    classes: selector.replace('.chart ', '').split('.').slice(1),
    declarations: [...body.matchAll(/([\w-]+):\s*([^;]+);/g)].map(([, name, value]): [string, string] => [
      name!,
      value!,
    ]),
  }));

const INTERACTIVE = /^(class|role|tabindex|cursor|touch-action|aria-.*)$/;

/** `markup` is a view's `<svg>`. Returns what is inside it. */
export function inlineStyles(markup: string, patternId: string): string {
  const resolve = (value: string): string =>
    value
      .replace(/var\(--(\w+)\)/g, (_, name: string) => (name === 'hatch' ? `url(#${patternId})` : themeValue(name)))
      .replace('transparent', 'none');
  const inner = withoutControls(markup)
    .replace(/<!--.*?-->/gs, '')
    .replace(/^.*?<svg(?:"[^"]*"|[^>"])*>|<\/svg>(?!.*<\/svg>).*$/gs, '');
  return inner.replace(
    /<(\w+)((?:\s+[\w:-]+="[^"]*")*)\s*(\/?)>/g,
    (_, tag: string, written: string, slash: string) => {
      const attributes = new Map(
        [...written.matchAll(/([\w:-]+)="([^"]*)"/g)].map(([, name, value]) => [name!, value!]),
      );
      const classes = attributes.get('class')?.split(' ') ?? [];
      if (tag === 'pattern') attributes.set('id', patternId);
      attributes.set('fill', 'currentColor');
      for (const rule of RULES) {
        if (rule.classes.every((name) => classes.includes(name)))
          for (const [name, value] of rule.declarations) attributes.set(name, resolve(value));
      }
      if (attributes.has('style')) attributes.set('style', resolve(attributes.get('style')!));
      const kept = [...attributes].filter(([name]) => !INTERACTIVE.test(name));
      return `<${tag}${kept.map(([name, value]) => ` ${name}="${value}"`).join('')}${slash}>`;
    },
  );
}
