// From the codes in a chat log to one row for each learner, with a notice for each code that needs a look.
import { quote } from '#contract/values.ts';
import type { Sighting } from './chat-log.ts';
import type { CodedAnswer, Result } from '#progress/result-code.ts';

export interface Learner {
  name: string;
  /** By question tag. */
  answers: Map<string, CodedAnswer>;
}

export interface Notice {
  /** The code could not be used, so someone may be missing from the table. */
  isLoss: boolean;
  text: string;
}

interface Sent extends Sighting {
  reading: Result;
}

const isSent = (sighting: Sighting): sighting is Sent => typeof sighting.reading !== 'string';
const lines = (sightings: Sighting[]): string => [...new Set(sightings.map(({ line }) => line))].join(', ');
const onLines = (sightings: Sighting[]): string =>
  `line${lines(sightings).includes(',') ? 's' : ''} ${lines(sightings)}`;

/** The prefix, the name and the mark of the record, which tells namesakes apart. */
const SENDER = /^PTK\d+-[a-z\d]+-[a-z\d]{4}/i;

function lossNotice({ line, text, name, reading }: Sighting, sent: Sent[]): Notice {
  const sender = SENDER.exec(text)?.[0];
  const again = sender && sent.find((code) => code.line > line && code.text.startsWith(sender));
  if (again) {
    const mended = `${quote(again.name)} sent a whole one on line ${again.line}`;
    return { isLoss: false, text: `The code on line ${line} (${text}) is damaged or cut short, but ${mended}.` };
  }
  const cause =
    reading === 'newer'
      ? 'comes from a newer edition of the book. Paste it into that edition'
      : `is damaged or cut short. Ask ${name ? `its sender, who may be ${quote(name)},` : 'its sender'} to copy it again`;
  return { isLoss: true, text: `The code on line ${line} (${text}) ${cause}.` };
}

function repeatNotice(name: string, codes: Sent[]): string[] {
  if (codes.length === 1) return [];
  return new Set(codes.map(({ text }) => text.toLowerCase())).size === 1
    ? [`The code of ${quote(name)} is repeated (${onLines(codes)}). It counts once.`]
    : [`${quote(name)} sent more than one code (${onLines(codes)}). They are joined in one row.`];
}

function joinAnswers(codes: Sent[]): Learner['answers'] {
  const answers: Learner['answers'] = new Map();
  for (const later of codes.flatMap(({ reading }) => reading.answers)) {
    const earlier = answers.get(later.tag) ?? later;
    answers.set(later.tag, {
      ...earlier,
      solved: earlier.solved || later.solved,
      helped: earlier.helped || later.helped,
    });
  }
  return answers;
}

export function gatherClass(sightings: Sighting[]): { learners: Learner[]; notices: Notice[] } {
  const sent = sightings.filter(isSent);
  const learners: Learner[] = [];
  const remarks: string[] = [];
  for (const namesakes of Map.groupBy(sent, ({ name }) => name.toLowerCase()).values()) {
    const records = [...Map.groupBy(namesakes, ({ reading }) => reading.mark).values()];
    const { name } = namesakes[0]!;
    if (records.length > 1) {
      remarks.push(
        `The name ${quote(name)} is on codes from ${records.length} separate records (${onLines(namesakes)}). That may be different people, or one who began again, so each has a row.`,
      );
    }
    records.forEach((codes, index) => {
      const shown = index === 0 ? name : `${name} (${index + 1})`;
      learners.push({ name: shown, answers: joinAnswers(codes) });
      remarks.push(...repeatNotice(shown, codes));
    });
  }
  for (const codes of Map.groupBy(sent, ({ reading }) => reading.mark).values()) {
    const names = [...new Map(codes.map(({ name }) => [name.toLowerCase(), quote(name)])).values()];
    if (names.length > 1)
      remarks.push(`${names.join(' and ')} come from the same record of progress (${onLines(codes)}).`);
  }
  return {
    learners: learners.sort((a, b) => a.name.localeCompare(b.name, 'en')),
    notices: [
      ...sightings.filter((sighting) => !isSent(sighting)).map((sighting) => lossNotice(sighting, sent)),
      ...remarks.map((text) => ({ isLoss: false, text })),
    ],
  };
}
