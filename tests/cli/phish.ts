import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { onTestFinished } from 'vitest';

export const BIN = resolve('dist/cli/phish.js');

export const rowsOf = (csv) => parse(csv, { columns: true });

/** An empty folder with some files in it, in which to run the built command. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'phish-'));
  const path = (name) => join(cwd, name);
  const write = (name, data) => writeFileSync(path(name), data);
  const words = (command) => (Array.isArray(command) ? command : command.split(' '));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) write(name, data);
  return {
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    run: (command, input = '') =>
      spawnSync(process.execPath, [BIN, ...words(command)], { cwd, input, encoding: 'utf8', maxBuffer: 1e8 }),
    /** A shell script, in which `phish` is the command. */
    shell: (script) =>
      spawnSync('bash', ['-c', `set -eo pipefail; phish() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`], {
        cwd,
        encoding: 'utf8',
        maxBuffer: 1e8,
      }),
    start(command) {
      const child = spawn(process.execPath, [BIN, ...words(command)], { cwd });
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr'])
        child[stream].on('data', (data) => Object.assign(output, { [stream]: output[stream] + data }));
      onTestFinished(() => void child.kill('SIGKILL'));
      return {
        child,
        output,
        ended: new Promise((done) => child.on('close', (status) => done({ status, ...output }))),
      };
    },
  };
}
