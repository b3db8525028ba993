import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom/worker';
import { REPORT_START, reportHtml } from '../../experiment/report/report.ts';
import { InputError } from '../../input/errors.ts';
import { LIMITS } from '../../input/limits.ts';
import { checkOutputs, writeWhole } from '../output.ts';
import { journalOf, OUR_FILES } from '../sweep/folder.ts';
import { MANIFEST, readManifest } from '../sweep/manifest.ts';
import { describeResolvers, scenarioInFull } from '../sweep/provenance.ts';
import { print } from '../terminal.ts';

/** A page may replace a page. Any other file, such as the plan or its scenario, is someone's work. */
function refuseToReplace(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0 || /\.html?$/i.test(path)) return;
  if (stats.size < LIMITS.saveBytes && readFileSync(path).indexOf(REPORT_START) === 0) return;
  throw new InputError('this file is not a report, and would be overwritten; choose a name such as report.html', path);
}

export function report(folder: string, { out = join(folder, 'report.html') }: { readonly out?: string }): void {
  const manifest = readManifest(folder);
  checkOutputs(
    [out],
    [MANIFEST, ...OUR_FILES].map((name) => statSync(join(folder, name), { throwIfNoEntry: false })),
  );
  refuseToReplace(out);
  const journal = journalOf(folder, manifest);
  if (journal.finished === 0) throw new InputError('no run has finished here yet', folder);
  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  writeWhole(
    out,
    reportHtml(
      document,
      { ...manifest, resolvers: describeResolvers(manifest), inFull: scenarioInFull(manifest) },
      journal,
    ),
  );
  journal.close();
  print(`${out}\n`);
}
