// What a reader does in a page, other than move a control: how to get there, and then the step that is timed.
import { writeFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { FORMATS } from './import-files.ts';
import { THIRTY_SERVICES } from './scenarios.ts';

export interface Feature {
  name: string;
  path: string;
  prepare?(page: Page): Promise<unknown>;
  /** Ends when the reader has what they asked for. Without one, opening the page is what is timed. */
  act?(page: Page): Promise<unknown>;
}

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).first().click();
const openTab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();
/** Playwright's own waits look again only every half second. */
const shown = (page: Page, selector: string): Promise<void> =>
  page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise((resolve) => setTimeout(resolve, 10));
  }, selector);
export const ready = (page: Page): Promise<void> => shown(page, 'figure[data-state=ready]');
const saving = (name: string) => (page: Page) => Promise.all([page.waitForEvent('download'), press(page, name)]);
const searching = (label: string, words: string, results: string) => (page: Page) =>
  page
    .getByLabel(label)
    .fill(words)
    .then(() => shown(page, results));

const SMALL =
  'load=60&runs=1&services=web:12:20ms;ledger:6:70ms&calls=callers:web:2s:2;web:ledger&events=slow:ledger:30s:30s:8';
const LABS = { 'two services': `w/lab/#${SMALL}`, '30 services': `w/lab/#${THIRTY_SERVICES.keys}` };

function inLab(name: string, tab: string, act: Feature['act']): Feature[] {
  return Object.entries(LABS).map(([size, path]) => ({
    name: `${name}, ${size}`,
    path,
    prepare: (page) => ready(page).then(() => openTab(page, tab)),
    act,
  }));
}

function backtestOf(size: string, rows: number): Feature {
  const file = `.tools/export-${rows}.csv`;
  return {
    name: `Backtest a file, ${size} of minutes`,
    path: 'w/backtest/',
    prepare: (page) => writeFile(file, FORMATS['Plain CSV']!(rows)).then(() => ready(page)),
    async act(page) {
      await page.locator('input[type=file]').first().setInputFiles(file);
      await page.waitForURL(/file=/);
      await ready(page);
    },
  };
}

function drillOf(keys: string): Feature[] {
  async function paged(page: Page): Promise<void> {
    await press(page, /^Take /);
    await press(page, 'Acknowledge');
    await ready(page);
  }
  async function decide(page: Page): Promise<void> {
    const figure = page.locator('figure[data-widget=drill]');
    const before = await figure.getAttribute('data-fingerprint');
    await page.getByRole('group', { name: 'Actions' }).getByRole('button').nth(1).click();
    await shown(page, `figure[data-state=ready]:not([data-fingerprint="${before}"])`);
  }
  const path = `drill/#preset=${keys}`;
  return [
    { name: `A drill's decision, \`${keys}\``, path, prepare: paged, act: decide },
    {
      name: `Its debrief`,
      path,
      prepare: (page) => paged(page).then(() => decide(page)),
      act: (page) => press(page, 'Finish').then(() => shown(page, '[aria-label=Decisions]')),
    },
  ];
}

export const FEATURES: Feature[] = [
  { name: 'Open a figure', path: 'w/health-checks/#seed=2' },
  { name: 'Open an outage in the lab', path: 'w/lab/#preset=slack-2022&runs=1' },
  { name: 'Search the text', path: 'search/', act: searching('Words to find', 'cache', 'main li') },
  {
    name: 'Search by symptom',
    path: 'w/',
    act: searching('What do you see?', 'pods keep restarting', '[aria-label="What may explain it"] li'),
  },
  backtestOf('a day', 1440),
  backtestOf('a year', 525_600),
  ...inLab('Rank the fixes', 'Fixes', async (page) => {
    await press(page, 'Which fix matters?');
    await shown(page, 'figure[data-state=running]');
    await ready(page);
  }),
  ...inLab('Save a PNG', 'Share', saving('PNG')),
  ...inLab('Save the HTML file', 'Share', saving('HTML file')),
  ...inLab('Save an animation', 'Share', saving('Animation')),
  ...inLab('Make a drill', 'Share', (page) =>
    press(page, 'Make this a drill').then(() => page.getByRole('link', { name: 'Play it' }).waitFor()),
  ),
  ...['canva-2024', 'aws-2025', 'slack-2022'].flatMap(drillOf),
  {
    name: 'Save a SCORM package, one chapter',
    path: 'teach/lesson/',
    prepare: (page) => press(page, /^Add The whole text/),
    act: saving('Save a SCORM package'),
  },
  { name: 'Save a SCORM package, the game day', path: 'teach/plans/game-day/', act: saving('Save a SCORM package') },
  {
    name: 'Save the book for offline',
    path: 'offline/',
    act: (page) => press(page, 'Save for offline').then(() => page.getByText('The whole book is saved').waitFor()),
  },
];
