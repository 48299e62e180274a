// Hands what the alert-rules widget writes to the real promtool, of Prometheus 2 and of 3.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { findPromtool, MAJORS } from '../scripts/tools/promtool.ts';

export const PASSED = { passed: true, output: expect.stringContaining('SUCCESS') };

async function runIn(promtool, args, files) {
  const folder = await mkdtemp(join(tmpdir(), 'promtool-'));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const outcome = await new Promise((resolve) =>
    execFile(promtool, args, { cwd: folder }, (error, out, err) => resolve({ passed: !error, output: out + err })),
  );
  await rm(folder, { recursive: true });
  return outcome;
}

/** One suite for each version. `check` runs a unit test beside a run's rule file: its own, unless another is given. */
export function withPromtool(suite) {
  for (const major of MAJORS) {
    const promtool = findPromtool(major);
    const missing = `promtool ${major} is not on the PATH and could not be fetched; set PROMTOOL to its path.`;
    if (!promtool && process.env.CI) throw new Error(missing);
    if (!promtool) console.warn(`Skipped tests of the alert rules: ${missing}`);
    const check = ({ listings: [rules, own] }, testText = own.code) =>
      runIn(promtool, ['test', 'rules', 'test.yml'], { [rules.filename]: rules.code, 'test.yml': testText });
    const lint = (rules) => runIn(promtool, ['check', 'rules', 'rules.yml'], { 'rules.yml': rules });
    describe.skipIf(!promtool)(`promtool ${major}`, () => suite({ major, check, lint }));
  }
}

/** A unit test in which each query must give its value at its minute, or nothing for null. `series` is YAML. */
export function queryTest(run, series, queries) {
  const checks = queries.map(([minute, expr, value]) => ({
    expr,
    eval_time: `${minute}m`,
    exp_samples: value === null ? [] : [{ labels: '{}', value }],
  }));
  return `rule_files: ["${run.listings[0].filename}"]
tests:
  - interval: 1m
    promql_expr_test: ${JSON.stringify(checks)}
    input_series: ${series}`;
}

export const perMillion = (minute, window, value) => [minute, `round(1e6 * sum(slo:error_ratio:rate${window}))`, value];
