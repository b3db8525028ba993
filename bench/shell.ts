// Runs and times whole commands, in a folder that is removed at the end.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median } from './workloads.ts';

const BIN = resolve('dist/cli/phish.js');
const cwd = mkdtempSync(join(tmpdir(), 'phish-bench-'));
process.on('exit', () => rmSync(cwd, { recursive: true }));

export const write = (name: string, text: string): void => writeFileSync(join(cwd, name), text);

/** Prints the process's peak memory, in kilobytes, as it exits. */
const PEAK = 'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

export function node(words: readonly string[], repeats: number): { ms: number; megabytes: number } {
  let output = '';
  const times = Array.from({ length: repeats }, () => {
    rmSync(join(cwd, 'out'), { recursive: true, force: true });
    const started = performance.now();
    output = execFileSync(process.execPath, ['--import', PEAK, ...words], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1e9,
    });
    return performance.now() - started;
  });
  return { ms: Math.round(median(times)), megabytes: Math.round(Number(output.trim().split(' ').at(-1)) / 1000) };
}

export const phish = (command: string, repeats = 3): { ms: number; megabytes: number } =>
  node([BIN, ...command.split(' ')], repeats);
