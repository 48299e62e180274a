// A part's settings, as plain data. A name ends in its unit, `Ms`, `PerS` or `Percent`, which a link leaves out.

interface Labelled {
  label: string;
  /** One short sentence. */
  hint?: string;
}

/** A whole number, unless its name has a unit or it `isFractional`. */
export interface NumberSetting extends Labelled {
  default: number;
  min: number;
  max: number;
  /** Allows Infinity, which is shown as this word. */
  none?: string;
  isFractional?: boolean;
  /** A scaled run divides it: it counts requests in the whole system or in one copy, or it counts copies. */
  counts?: 'requests' | 'inCopy' | 'copies';
}

export interface ChoiceSetting extends Labelled {
  /** The name in a link, and the label on the page. */
  options: Readonly<Record<string, string>>;
  default: string;
}

export interface SwitchSetting extends Labelled {
  default: boolean;
}

/** The name of a service that this one calls, which for a `helper` may be itself, or of some traffic; empty for none. */
export interface NameSetting extends Labelled {
  default: '';
  names: 'callee' | 'helper' | 'source';
}

export type Setting = NumberSetting | ChoiceSetting | SwitchSetting | NameSetting;
export type Settings = Readonly<Record<string, Setting>>;
export type Rules = Record<string, number | string | boolean>;

type RuleOf<S> = S extends { options: infer Options }
  ? keyof Options & string
  : S extends { default: number }
    ? number
    : S extends { default: boolean }
      ? boolean
      : string;
export type RulesOf<Table> = { -readonly [Name in keyof Table]: RuleOf<Table[Name]> };
