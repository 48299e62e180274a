// An outage's scenario in words, a paragraph for each service and each event, so that its assumed numbers can be read.
import { formatDuration } from '#quantities/format.ts';
import { momentWords } from '#lab/scenario/clock.ts';
import { areCompanions, nameOf } from '#lab/scenario/event-names.ts';
import { markOf } from '#lab/scenario/marks.ts';
import type { Params } from '#lab/scenario/params.ts';
import type { EventRow } from '#lab/scenario/rows.ts';
import { isEntryRow } from '#lab/scenario/specs.ts';
import { inputsOf, markedHappening, type Phrase } from '#lab/story/inputs.ts';
import { quantitiesOf, type Quantity } from '#lab/story/numbers.ts';

export interface Paragraph {
  about: string;
  phrases: Phrase[];
}

/** A part's sentence leaves out its finer settings. */
function withTheRest(phrases: Phrase[], quantities: Quantity[]): Phrase[] {
  const said = phrases.filter(({ mark }) => mark === 'assumed').map(({ text }) => `${text} `);
  const rest = quantities.filter(({ shown }) => {
    const at = said.findIndex((text) => text.startsWith(`${shown} `));
    if (at >= 0) said.splice(at, 1);
    return at < 0;
  });
  return phrases.concat(
    rest.flatMap(({ label, shown, mark }) => [{ text: ` ${label}: ` }, { text: shown, mark }, { text: '.' }]),
  );
}

function systemParagraphs(p: Params): Paragraph[] {
  const assumed = quantitiesOf(p).filter(({ mark }) => mark === 'assumed');
  const groups: { about: string; rows: object[] }[] = [
    ...p.calls.filter(isEntryRow).map((call) => ({ about: call.from, rows: [call] })),
    ...p.services.map((row) => ({ about: row.name, rows: [row, ...p.calls.filter(({ from }) => from === row.name)] })),
    { about: 'The promise', rows: [] },
  ];
  return inputsOf(p, { measured: null }).map((phrases, at) => {
    const { about, rows } = groups[at]!;
    return {
      about,
      phrases: withTheRest(
        phrases,
        assumed.filter(({ row }) => rows.includes(row)),
      ),
    };
  });
}

function clauseOf(event: EventRow): Phrase[] {
  const isDown = event.kind === 'reboot' && event.length > 0;
  const down = [{ text: ', and is down for ' }, { text: formatDuration(event.length), mark: markOf(event, 'length') }];
  return [...markedHappening(event), ...(isDown ? down : [])];
}

function eventParagraphs(p: Params): Paragraph[] {
  return p.events.flatMap((event) => {
    const together = p.events.filter((other) => areCompanions(event, other, p.events));
    if (together[0] !== event) return [];
    const phrases = [
      { text: 'At ' },
      { text: momentWords(event.from, p), mark: markOf(event, 'from') },
      ...together.flatMap((each, at) => [{ text: at > 0 ? '; ' : ', ' }, ...clauseOf(each)]),
      { text: '.' },
    ];
    return { about: nameOf(event, p.events), phrases };
  });
}

/** Only those with an assumed number in them. */
export function assumedParagraphs(p: Params): Paragraph[] {
  return [...systemParagraphs(p), ...eventParagraphs(p)].filter(({ phrases }) =>
    phrases.some(({ mark }) => mark === 'assumed'),
  );
}
