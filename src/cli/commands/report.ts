import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom/worker';
import { REPORT_START, reportHtml } from '../../experiment/report/report.ts';
import { InputError } from '../../input/errors.ts';
import { LIMITS } from '../../input/limits.ts';
import { checkOutputs, holdsOtherWork, writeWhole } from '../output.ts';
import { journalOf, OUR_FILES } from '../sweep/folder.ts';
import { MANIFEST, readManifest } from '../sweep/manifest.ts';
import { describeResolvers, scenarioInFull } from '../sweep/provenance.ts';
import { print } from '../terminal.ts';

export function report(folder: string, { out = join(folder, 'report.html') }: { readonly out?: string }): void {
  const manifest = readManifest(folder);
  checkOutputs(
    [out],
    [MANIFEST, ...OUR_FILES].map((name) => statSync(join(folder, name), { throwIfNoEntry: false })),
  );
  // A report may replace any web page.
  if (!/\.html?$/i.test(out) && holdsOtherWork(out, LIMITS.saveBytes, (bytes) => bytes.indexOf(REPORT_START) === 0))
    throw new InputError('this file is not a report, and would be overwritten; choose a name such as report.html', out);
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
