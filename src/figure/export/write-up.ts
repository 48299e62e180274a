// The exhibit as text for a postmortem.
import { escapeMarkdown, escapeMarkup } from './escape.ts';
import { inputsLine, type Summary } from './summary.ts';

const LINK_WORDS = 'Open this run and change the numbers';

function paragraphs(summary: Summary): [heading: string, text: string][] {
  const all: [string, string][] = [
    ['The change', summary.changes.join('; ')],
    ['Inputs', inputsLine(summary)],
    ['Take care', summary.notices.join(' ')],
    ['Assumptions', summary.assumptions.join(' ')],
  ];
  return all.filter(([, text]) => text);
}

export function toMarkdown(summary: Summary, address: string): string {
  const [head, ...rows] = summary.outcomes.map((row) => `| ${row.map(escapeMarkdown).join(' | ')} |`);
  const blocks = [
    `### ${escapeMarkdown(summary.title)}`,
    summary.note && `> ${escapeMarkdown(summary.note)}`,
    `**${escapeMarkdown(summary.finding)}**`,
    [head, `| --- |${' ---: |'.repeat(summary.outcomes[0]!.length - 1)}`, ...rows].join('\n'),
    ...paragraphs(summary).map(([heading, text]) => `**${heading}.** ${escapeMarkdown(text)}`),
    `[${LINK_WORDS}](${address}) · ${escapeMarkdown(summary.credit)}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export function toHtml(summary: Summary, address: string, picture: { source: string; width: number }): string {
  const rows = summary.outcomes.map((row, index) => {
    const tag = index === 0 ? 'th' : 'td';
    return `<tr>${row.map((cell, column) => `<${tag} align="${column ? 'right' : 'left'}">${escapeMarkup(cell)}</${tag}>`).join('')}</tr>`;
  });
  return [
    `<meta charset="utf-8"><h3>${escapeMarkup(summary.title)}</h3>`,
    summary.note && `<blockquote>${escapeMarkup(summary.note).replaceAll('\n', '<br>')}</blockquote>`,
    `<p><b>${escapeMarkup(summary.finding)}</b></p>`,
    `<p><img src="${picture.source}" width="${picture.width}" alt="${escapeMarkup(summary.finding)}"></p>`,
    `<table cellpadding="4">${rows.join('')}</table>`,
    ...paragraphs(summary).map(([heading, text]) => `<p><b>${heading}.</b> ${escapeMarkup(text)}</p>`),
    `<p><a href="${escapeMarkup(address)}">${LINK_WORDS}</a> · ${escapeMarkup(summary.credit)}</p>`,
  ].join('');
}
