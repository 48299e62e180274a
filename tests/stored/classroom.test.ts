// What learners and teachers stored with the first release. Its code wrote the files beside this one: never edit them.
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { importProgress, writeProgressFile } from '#progress/file.ts';
import { memoryShelf, ProgressStore } from '#progress/store.ts';
import { requireQuestion } from '#questions/questions.ts';
import { findCodes } from '#results/chat-log.ts';
import { writeCode } from '#progress/result-code.ts';
import { bookCatalogue } from '#teach/catalogue.ts';
import { loadDraft } from '#teach/lesson/draft.ts';
import { lessonIn, readLesson } from '#teach/lesson/lesson.ts';
import { readPasted } from '#teach/lesson/pasted-links.ts';
import { deckOfLesson, slideOf } from '#teach/lesson/to-slides.ts';
import { readLink } from '#link/link.ts';

const stored = (name) => readFileSync(`tests/stored/${name}`, 'utf8');
const raised = (card) => ({
  ...card,
  version: card.version + 1,
  changes: { ...card.changes, [card.version + 1]: 'It counts better.' },
});
const faultsIn = (notices) => notices.filter((notice) => !notice.startsWith('The model has been corrected'));

function browserStorage() {
  const shelf = memoryShelf();
  for (const [key, text] of Object.entries(JSON.parse(stored('local-storage.json')))) shelf.setItem(key, text);
  return shelf;
}
const storeOn = (device = memoryShelf()) => new ProgressStore(() => device, memoryShelf);

afterEach(() => vi.unstubAllGlobals());

describe('a lesson', async () => {
  const LAB =
    'v=1&load=60&services=web:64;api:24:30ms;database:4:40ms&calls=callers:web:5s:1:errors;web:api:2s:1:errors;api:database:500ms:2&events=slow:database:::10&sum=wagk6';
  const DRILL = 'v=1&incident=sunday&actions=84s:workers;92s:fallback;140s:bound&sum=2lmbw';
  const LESSON = {
    title: 'Our March outage',
    slides: [
      { kind: 'link', link: `lab#${LAB}`, title: 'Three tiers', notes: 'Pause at 1:30.' },
      { kind: 'link', link: `drill#${DRILL}`, title: '', notes: '' },
      { kind: 'question', id: 'burst-ends', notes: '' },
      { kind: 'figure', name: 'overload-storm', notes: '' },
    ],
  };
  const today = await bookCatalogue();
  const later = { ...today, cards: { ...today.cards, lab: raised(today.cards.lab), drill: raised(today.cards.drill) } };

  test('opens from its file, its link and the builder’s storage', async () => {
    expect(readLesson(stored('lesson.json'))).toEqual(LESSON);
    expect(await lessonIn(stored('lesson-link.txt').trim().split('#')[1])).toEqual(LESSON);
    vi.stubGlobal('localStorage', browserStorage());
    expect(loadDraft()).toEqual(LESSON);
  });

  test('opens with every kind of slide', () => {
    expect(readLesson(stored('lesson-every-kind.json'))).toEqual({
      title: 'Our March outage, café edition',
      slides: [
        {
          kind: 'text',
          title: 'What we saw',
          text: 'Checkout failed for an hour.\nThe spike lasted 30 seconds.',
          notes: 'Ask who was on call.',
        },
        { kind: 'question', id: 'burst-ends', notes: '' },
        { kind: 'figure', name: 'overload-storm', notes: 'Pause at 1:30.' },
        { kind: 'link', link: 'overload#load=85&b.queue=lifo', title: 'With the fix', notes: '' },
        { kind: 'link', link: 'lab#', title: '', notes: '' },
      ],
    });
  });

  describe.each([
    ['today’s figures', today],
    ['figures that are corrected again', later],
  ])('with %s', (_, catalogue) => {
    test('shows every slide and note', () => {
      expect(deckOfLesson(readLesson(stored('lesson.json')), catalogue).slides).toMatchObject([
        { kind: 'text', title: 'Our March outage' },
        { kind: 'figure', widget: 'lab', keys: LAB, title: 'Three tiers', notes: ['Pause at 1:30.'] },
        { kind: 'figure', widget: 'drill', keys: DRILL, notes: [] },
        { kind: 'question', id: 'burst-ends' },
        { kind: 'figure', widget: 'overload', keys: 'preset=storm' },
        { kind: 'text', isAnswer: true },
      ]);
      expect(faultsIn(LESSON.slides.flatMap((item) => slideOf(item, catalogue).notices))).toEqual([]);
    });

    test('keeps the settings of its links, which can be pasted again', () => {
      expect(readLink(catalogue.cards.lab, LAB).setting.params).toMatchObject({
        load: 60,
        services: [
          { name: 'web', workers: 64 },
          { name: 'api', workers: 24, work: 30 },
          { name: 'database', workers: 4, work: 40 },
        ],
        calls: [
          { from: 'callers', to: 'web', timeout: 5000, retries: 1 },
          { from: 'web', to: 'api', timeout: 2000, retries: 1 },
          { from: 'api', to: 'database', timeout: 500, retries: 2 },
        ],
      });
      expect(readLink(catalogue.cards.drill, DRILL).setting.params).toMatchObject({
        incident: 'sunday',
        actions: [
          { at: 84_000, action: 'workers' },
          { at: 92_000, action: 'fallback' },
          { at: 140_000, action: 'bound' },
        ],
      });
      const links = [`lab#${LAB}`, `drill#${DRILL}`];
      expect(readPasted(links.join('\n'), catalogue.cards)).toEqual({ links, rejected: [] });
    });
  });

  test('says that a figure has been corrected', () => {
    expect(slideOf(LESSON.slides[0], later).notices.at(-1)).toMatch(/has been corrected.*It counts better/);
  });
});

describe('progress', () => {
  const UNAIDED = { solved: true, helped: false, skipped: false };
  const SILENT = 'rate=12&database=10s:silent;25s:healthy';
  const tried = (atMs, kind, answer, right) => ({ atMs, kind, answer, right });
  const once = (attempt) => ({ ...UNAIDED, first: attempt, last: attempt, solved: attempt.right });
  const ANSWERS = {
    'survive-silence': {
      ...UNAIDED,
      first: tried(1798907912902, 'challenge', `v=1&timeout=1s&${SILENT}&sum=2u00x`, false),
      last: tried(1798907915049, 'challenge', `v=1&timeout=1s&bulkhead=3&${SILENT}&sum=7los5`, true),
    },
    'three-repairs': once(tried(1798907920192, 'challenge', 'v=1&copies=3&shared=2&failover=99&sum=mimh6', true)),
  };
  const EVERY_KIND = {
    'five-in-a-row': once(tried(1798200000000, 'choice', 'About 9 hours a year', false)),
    'two-copies': { first: null, last: null, solved: false, helped: false, skipped: true },
    'month-at-three-and-a-half': {
      ...UNAIDED,
      helped: true,
      first: tried(1798200060000, 'number', 2_592_000, false),
      last: tried(1798200090000, 'number', 1_296_000, true),
    },
    'three-repairs': once(tried(1798200120000, 'challenge', 'copies=3&shared=2&failover=99', true)),
    'goodput-curve': once(tried(1798200180000, 'sketch', [53, 67, 53], false)),
  };
  const whole = (name, answers) => ({ name, entries: new Map(Object.entries(answers)), damaged: {}, newer: {} });

  test.each([
    ['progress.json', 'Learner 1', ANSWERS],
    ['progress-every-kind.json', 'Zoë Ng', EVERY_KIND],
  ])('imports from %s, exports as it was, and gives the same result code', (file, name, answers) => {
    const store = storeOn();
    expect(importProgress(store, stored(file)).damaged).toEqual([]);
    expect(store.read()).toEqual(whole(name, answers));
    expect(JSON.parse(writeProgressFile(store.read()))).toEqual(JSON.parse(stored(file)));
    expect(stored('result-codes.txt').split('\n')).toContain(writeCode(name, store.read().entries));
  });

  test('is read from the browser’s storage', () => {
    expect(storeOn(browserStorage()).read()).toEqual(whole('Zoë Ng', EVERY_KIND));
  });

  test.each([
    ['survive-silence', { timeout: 1000, bulkhead: 3, rate: 12 }],
    ['three-repairs', { copies: 3, shared: 2, failover: 99 }],
  ])('reopens the challenge %s as it was judged, after its figure is corrected', async (id, params) => {
    const { setting, notices } = readLink(raised((await requireQuestion(id)).card), ANSWERS[id].last.answer);
    expect(setting.params).toMatchObject(params);
    expect(faultsIn(notices)).toEqual([]);
  });
});

test('result codes give every answer', () => {
  const [NO, YES] = [false, true];
  const answer = (tag, kind, answer, right, solved, helped) => ({ tag, kind, answer, right, solved, helped });
  expect(findCodes(stored('result-codes.txt')).map(({ reading }) => reading)).toEqual([
    {
      name: 'Zoë Ng',
      mark: 'w5j6',
      answers: [
        answer('jy5m', 'choice', 'nl', NO, NO, NO),
        answer('jn3v', 'sketch', null, NO, NO, NO),
        answer('z28e', 'number', 2_592_000, NO, YES, YES),
        answer('5pt8', 'challenge', null, YES, YES, NO),
      ],
    },
    {
      name: 'Learner 1',
      mark: 'orab',
      answers: [answer('3pe5', 'challenge', null, NO, YES, NO), answer('5pt8', 'challenge', null, YES, YES, NO)],
    },
  ]);
});
