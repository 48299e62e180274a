import type { Playback } from '#contract/widget.ts';
import type { Setting } from '#link/setting.ts';

/** Numbers that change faster cannot be read, and text is the costliest thing to redraw. */
const READOUT_EVERY_MS = 100;

interface Played {
  readonly playback: Playback | null;
  setting: Setting;
}

/** Where a figure is in its run, and whether it is moving. */
export class Playhead {
  private isPlaying = $state(false);
  /** During playback, where the picture is. The setting catches up only now and then, since much depends on it. */
  private aheadMs: number | null = $state(null);
  private sinceReadoutMs = 0;
  speed = $state(1);
  private readonly figure: Played;

  constructor(figure: Played) {
    this.figure = figure;
  }

  get playing(): boolean {
    return this.isPlaying;
  }

  set playing(isPlaying: boolean) {
    if (this.aheadMs !== null) this.seek(this.aheadMs);
    this.isPlaying = isPlaying;
  }

  get timeMs(): number {
    return this.aheadMs === null ? this.readoutMs : Math.min(this.aheadMs, this.durationMs);
  }

  /** The time of the setting, which is `timeMs` whenever the figure is paused. */
  get readoutMs(): number {
    const { playback, setting } = this.figure;
    return playback ? Math.min(playback.durationMs, setting.timeMs ?? playback.openAtMs ?? Infinity) : 0;
  }

  /** To the microsecond, so that a link holds the playhead exactly and stays short. */
  seek(timeMs: number): void {
    const { durationMs } = this;
    const perMs = durationMs < 10_000 ? 1000 : 1;
    this.figure.setting = {
      ...this.figure.setting,
      timeMs: Math.max(0, Math.min(durationMs, Math.round(timeMs * perMs) / perMs)),
    };
    this.followSetting();
    this.sinceReadoutMs = 0;
  }

  /** One frame of playback: `elapsedMs` of the reader's time, at `rate` times that in the run's. */
  advance(elapsedMs: number, rate: number): void {
    this.aheadMs = this.timeMs + elapsedMs * rate;
    this.sinceReadoutMs += elapsedMs;
    if (this.aheadMs >= this.durationMs) this.playing = false;
    else if (this.sinceReadoutMs >= READOUT_EVERY_MS) this.seek(this.aheadMs);
  }

  /** The setting has been given a time, and the picture goes there. */
  followSetting(): void {
    this.aheadMs = null;
  }

  private get durationMs(): number {
    return this.figure.playback?.durationMs ?? 0;
  }
}
