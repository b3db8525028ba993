import { closeSync, existsSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ResultOf, RunResult } from '../../experiment/design.ts';
import { digest } from '../../numerics/digest.ts';
import { writing } from '../failure.ts';
import { type Manifest, type Shard, shareOf } from './manifest.ts';

// The journal only grows. Each finished run is one line: a checksum, a space and JSON. A line starts
// with its line break, so one torn by a crash or a full disk spoils no other and is simply run again.
// So is a run that failed, and its later line then counts.
export const JOURNAL = 'journal.log';
const CHECKSUM = 16;
const NEWLINE = 10;

/** A line's shape, in every format so far. `run` and `error` come early, so that a scan need parse no further. */
function stored({ run, ticks, error, outcomes, measures, series }: RunResult): object {
  const kept = outcomes.map((each) => each && { final: each.final, mean: each.mean, extinct: each.extinct });
  const trends = measures?.map(({ final, mean, rate }) => ({ final, mean, rate }));
  return { run, ticks, error, outcomes: kept, measures: trends, series };
}

export class JournalWriter {
  readonly #path: string;
  readonly #descriptor: number;

  constructor(folder: string) {
    this.#path = join(folder, JOURNAL);
    this.#descriptor = writing(this.#path, () => openSync(this.#path, 'a'));
  }

  add(result: RunResult): void {
    const json = JSON.stringify(stored(result));
    writing(this.#path, () => writeFileSync(this.#descriptor, `\n${digest([json])} ${json}`));
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}

/** The finished runs of a folder, as they stood when it was opened. Only their places are held in memory. */
export class Journal implements Iterable<RunResult> {
  finished = 0;
  /** How many of the finished runs failed. */
  failed = 0;
  readonly #path: string;
  readonly #shard: Shard;
  /** By a run's place in the shard: where its JSON starts, and its length in bytes, which is 0 if it has not finished. */
  readonly #start: Float64Array;
  readonly #length: Uint32Array;
  readonly #failed: Uint8Array;
  #descriptor?: number;

  constructor(folder: string, manifest: Manifest) {
    const runs = shareOf(manifest);
    this.#shard = manifest.shard;
    this.#path = join(folder, JOURNAL);
    this.#start = new Float64Array(runs);
    this.#length = new Uint32Array(runs);
    this.#failed = new Uint8Array(runs);
    if (existsSync(this.#path)) this.#scan();
  }

  succeeded(run: number): boolean {
    const place = this.#placeOf(run);
    return this.#length[place] > 0 && !this.#failed[place];
  }

  /** Leaves the file open until `close`. */
  readonly resultOf: ResultOf = (run) => this.#resultAt(this.#placeOf(run));

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  /** In plan order. */
  *[Symbol.iterator](): Generator<RunResult> {
    try {
      for (let place = 0; place < this.#length.length; place++) {
        const result = this.#resultAt(place);
        if (result) yield result;
      }
    } finally {
      this.close();
    }
  }

  /** It is -1 for a run that is not this shard's. */
  #placeOf(run: number): number {
    const { index, of } = this.#shard;
    const place = Math.floor(run / of);
    return run % of === index - 1 && place < this.#length.length ? place : -1;
  }

  #resultAt(place: number): RunResult | undefined {
    if (place < 0 || this.#length[place] === 0) return undefined;
    this.#descriptor ??= openSync(this.#path, 'r');
    const json = Buffer.allocUnsafe(this.#length[place]);
    readSync(this.#descriptor, json, 0, json.length, this.#start[place]);
    return JSON.parse(json.toString());
  }

  #scan(): void {
    const descriptor = openSync(this.#path, 'r');
    let buffer = Buffer.allocUnsafe(1 << 20);
    for (let position = 0, ended = false; !ended; ) {
      const chunk = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position));
      ended = chunk.length < buffer.length;
      const whole = ended ? chunk.length : chunk.lastIndexOf(NEWLINE) + 1;
      for (let from = 0, to = 0; from < whole; from = to + 1) {
        to = chunk.indexOf(NEWLINE, from);
        if (to < 0) to = whole;
        this.#note(chunk.subarray(from, to), position + from);
      }
      // A line longer than the buffer is read again into a larger one.
      if (whole === 0 && !ended) buffer = Buffer.allocUnsafe(2 * buffer.length);
      position += whole;
    }
    closeSync(descriptor);
  }

  #note(line: Buffer, position: number): void {
    const json = line.subarray(CHECKSUM + 1);
    if (digest([json]) !== line.toString('latin1', 0, CHECKSUM)) return;
    const [, number, error] = /^\{"run":(\d+),"ticks":\d+(,"error")?/.exec(json.toString('latin1', 0, 64)) ?? [];
    const run = Number(number);
    const place = this.#placeOf(run);
    if (place < 0 || this.succeeded(run)) return;
    const failed = error ? 1 : 0;
    if (this.#length[place] === 0) this.finished++;
    this.failed += failed - this.#failed[place];
    this.#failed[place] = failed;
    this.#start[place] = position + CHECKSUM + 1;
    this.#length[place] = json.length;
  }
}
