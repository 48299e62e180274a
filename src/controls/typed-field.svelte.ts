import { untrack } from 'svelte';
import type { HTMLInputAttributes } from 'svelte/elements';
import type { Param, Value } from '#contract/params.ts';
import { readValue, showValue } from '#contract/values.ts';
import { enlist, fieldsHere, type Fields, type Member } from './fields.svelte.ts';

const TYPING_PAUSE_MS = 900;

interface Source {
  name?: string;
  param: Param;
  value: Value;
  shown?: string;
  onchange(value: Value): void;
}

/** A text field for a parameter. A bad value gets a message and stays as it was typed. Make it while a component starts. */
export class TypedField implements Member {
  problem: string | null = $state(null);
  element: HTMLInputElement | undefined = $state();
  private draft: string | null = $state(null);
  /** What was typed has been taken, or refused. */
  private isCommitted = true;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private readonly source: () => Source;
  private readonly fields: Fields;

  constructor(source: () => Source, fields: Fields = fieldsHere()) {
    this.source = source;
    this.fields = fields;
    enlist(fields, this);
    // A value that is set from elsewhere replaces what was left in the field.
    const value = $derived(source().value);
    $effect(() => {
      void value;
      untrack(() => this.isCommitted && this.element !== document.activeElement && this.clear());
    });
  }

  get name(): string | undefined {
    return this.source().name;
  }

  get label(): string {
    return this.source().param.label;
  }

  get text(): string {
    return this.draft ?? this.source().shown ?? showValue(this.source().param, this.source().value);
  }

  /** Why the field, or the run that it led to, was refused. */
  get message(): string | null {
    return this.fields.messageAt(this);
  }

  get attributes(): HTMLInputAttributes {
    return {
      type: 'text',
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
      'aria-invalid': this.message !== null,
      oninput: ({ currentTarget }) => {
        this.draft = currentTarget.value;
        this.isCommitted = false;
        clearTimeout(this.pause);
        this.pause = setTimeout(() => this.commit(), TYPING_PAUSE_MS);
      },
      onblur: () => this.finish(),
      onkeydown: ({ key }) => (key === 'Enter' ? this.finish() : key === 'Escape' && this.clear()),
    };
  }

  clear(): void {
    clearTimeout(this.pause);
    this.draft = this.problem = null;
    this.isCommitted = true;
  }

  /** For a value that was dragged or stepped to. */
  choose(value: Value): void {
    this.clear();
    this.send(value);
  }

  commit(): void {
    if (this.isCommitted) return;
    this.isCommitted = true;
    const reading = readValue(this.source().param, this.draft!);
    this.problem = reading.problem ?? null;
    if (reading.problem === undefined) this.send(reading.value);
  }

  private send(value: Value): void {
    this.fields.act(this, () => this.source().onchange(value));
  }

  private finish(): void {
    this.commit();
    if (this.problem === null) this.clear();
  }
}
