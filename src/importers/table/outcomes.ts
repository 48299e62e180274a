// In a table with a row for every call: which calls failed, and which timed out.
import { areGrpcNumbers, roleOfStatus, type Role } from '../series/statuses.ts';
import { mostly, sampleOf, type Column, type Table } from './table.ts';

const SUCCESS = /(^|\.)((is_?)?success(ful)?|ok|expected.?response)$/i;
const FAILURE = /(^|\.)(failed|failure|is_?error|error|timed.?out)$/i;
const STATUS = /status([ _.-]?code)?$|(^|(grpc|http|response|resp)[ _.-]?)code$|(^|\.)(result|outcome)$/i;
/** How a proxy's own call ended, where it may have tried again. */
const UPSTREAM = /upstream(?<!downstream)|origin|target|backend|cache|sub-?status|win32/i;
const EXPLANATION = /message|error|exception|status|code|result|outcome/i;
const NO = /^(|false|falsch|faux|falso|onwaar|falskt|fałsz|ложь|no?|f|nein|non|0|0[.,]0+|null|nil|none|nan|n\/?a|-)$/i;
const YES = /^(wahr|vrai|vero|verdade\w+|waar|sant|prawda|истина|y(es)?|t|ja|oui|1|1[.,]0+)$/i;
/** 1050 and 1211 are k6's error codes. */
const TIMEOUT = /time[ d_-]*out|deadline.?exceeded|^(504|1050|1211)$/i;

export interface Outcomes {
  column: Column;
  /** Values of the column that say neither success nor failure. */
  unknown: string[];
  hasFailed(row: number): boolean;
  hasTimedOut(row: number): boolean;
}

export const saysOutcome = ({ name }: Column): boolean =>
  [SUCCESS, FAILURE, STATUS, /code$/i].some((pattern) => pattern.test(name));

/** A column of counts may be called "success" too. */
const isFlag = ({ cells }: Column): boolean =>
  sampleOf(cells).every((cell) => !/^[\d.,]+( ?%| ?[kKM]| ?\w*\/s)?$/.test(cell) || /^[01]([.,]0+)?$/.test(cell));

function rolesOfStatuses({ name, cells }: Column): Map<string, Role | null> {
  const values = [...new Set(cells)];
  const filled = values.filter(Boolean);
  const isGrpc = /grpc/i.test(name) || areGrpcNumbers(filled);
  // The first digits of HTTP statuses have 2s and no 0.
  const isClass = !isGrpc && filled.includes('2') && filled.every((value) => /^[1-5]$/.test(value));
  // With only 0s and 1s, either may be the success.
  const isBinary = !isGrpc && filled.every((value) => /^[01]$/.test(value));
  return new Map(
    values.map((value) => [value, isBinary ? null : roleOfStatus(isClass ? `${value}xx` : value, isGrpc)]),
  );
}

function rolesOfFlags({ cells }: Column, isSuccess: boolean): Map<string, Role | null> {
  function roleOf(value: string): Role | null {
    if (!isSuccess) return NO.test(value) ? 'good' : 'errors';
    return value === '' ? null : NO.test(value) ? 'errors' : YES.test(value) ? 'good' : roleOfStatus(value);
  }
  return new Map([...new Set(cells)].map((value) => [value, roleOf(value)]));
}

/** A flag of success is the tool's own judgement, and comes first. Then the status, and last a column of errors. */
export function outcomesOf({ columns }: Table): Outcomes | null {
  const flag = (pattern: RegExp): Column | undefined =>
    columns.find((column) => pattern.test(column.name) && isFlag(column));
  const [named, failure] = [flag(SUCCESS), flag(FAILURE)];
  const success = named?.cells.some(Boolean) ? named : undefined;
  const statuses = columns
    .filter(({ name }) => !success && STATUS.test(name) && !UPSTREAM.test(name))
    .map((column) => ({ column, roles: rolesOfStatuses(column) }));
  const known = statuses.filter(({ column, roles }) => mostly(column, (cell) => roles.get(cell) !== null));
  const judges = success
    ? [{ column: success, roles: rolesOfFlags(success, true) }]
    : known.length > 0
      ? known
      : failure
        ? [{ column: failure, roles: rolesOfFlags(failure, false) }]
        : statuses.slice(0, 1);
  if (judges.length === 0) return null;

  const { column, roles } = judges[0]!;
  const hasFailed = (row: number): boolean =>
    judges.some((judge) => judge.roles.get(judge.column.cells[row]!) === 'errors') ||
    (!!failure && column.cells[row] === '' && !NO.test(failure.cells[row]!));
  const isUnknown = (value: string): boolean =>
    roles.get(value) === null && (value !== '' || column.cells.some((cell, row) => cell === '' && !hasFailed(row)));
  const explanations = columns.filter(({ name }) => EXPLANATION.test(name));
  const hasTimedOut = (row: number): boolean =>
    hasFailed(row) &&
    (TIMEOUT.test(column.name) ||
      // gRPC's DEADLINE_EXCEEDED.
      column.cells[row] === '4' ||
      explanations.some((other) => TIMEOUT.test(other.cells[row]!)));
  return { column, unknown: [...roles.keys()].filter(isUnknown), hasFailed, hasTimedOut };
}
