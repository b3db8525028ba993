import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { analyse } from '../../experiment/analysis/analysis.ts';
import { answerOf, answerText } from '../../experiment/analysis/answer.ts';
import { analysisTables, HEADERS } from '../../experiment/analysis/tables.ts';
import { type Design, pointCount } from '../../experiment/design.ts';
import { finalCounts } from '../../experiment/final-counts.ts';
import {
  failuresTable,
  measuresTable,
  runsTable,
  seriesTable,
  summaryTable,
  type Table,
} from '../../experiment/tables.ts';
import { InputError } from '../../input/errors.ts';
import { formatCount } from '../../input/limits.ts';
import { shellWord } from '../../input/shell-word.ts';
import { reasonOf, say } from '../failure.ts';
import { writeWhole } from '../output.ts';
import { print } from '../terminal.ts';
import { difference } from './difference.ts';
import { JOURNAL, Journal } from './journal.ts';
import { lock } from './lock.ts';
import { isSweepFolder, type Manifest, readManifest, writeManifest } from './manifest.ts';
import { describeResolvers } from './provenance.ts';
import { resolverFlags } from './resolver-stamp.ts';

export const OUR_FILES = [
  'runs.csv',
  'summary.csv',
  'series.csv',
  'measures.csv',
  'failures.csv',
  JOURNAL,
  ...Object.keys(HEADERS),
];
/** Points shown when a sweep ends. */
const MOST_ROWS = 40;

/** The command that finishes a folder from what it holds. */
export const finishCommand = (folder: string, { resolvers }: Manifest): string =>
  `phish sweep ${shellWord(folder)}${resolverFlags(resolvers)}`;

function refuseIfForeign(folder: string, manifest: Manifest): void {
  const refuse = (what: string, otherwise = ''): never => {
    throw new InputError(`this folder ${what}; give another --out${otherwise}`, folder);
  };
  if (!isSweepFolder(folder)) {
    const stranger = OUR_FILES.find((name) => existsSync(join(folder, name)));
    if (stranger) refuse(`already has a ${stranger} that is not from this plan`);
    return;
  }
  const held = readManifest(folder);
  const differing = difference(held, manifest);
  if (differing)
    refuse(
      `holds the results of another plan, with different ${differing}`,
      `, or finish it as it was begun: ${finishCommand(folder, held)}`,
    );
  const { index, of } = held.shard;
  if (index !== manifest.shard.index || of !== manifest.shard.of)
    refuse(of === 1 ? 'holds the whole sweep' : `holds shard ${index}/${of}`);
}

/** Makes a folder this sweep's, or refuses and leaves it alone. Returns the folder's own manifest. */
export function claimFolder(folder: string, manifest: Manifest): Manifest {
  refuseIfForeign(folder, manifest);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`cannot make this folder: ${reasonOf(error)}`, folder);
  }
  lock(folder);
  // Another sweep may have come and gone before the lock was ours.
  refuseIfForeign(folder, manifest);
  if (!isSweepFolder(folder)) writeManifest(folder, manifest);
  return readManifest(folder);
}

export const journalOf = (folder: string, manifest: Manifest): Journal => new Journal(folder, manifest);

function printFinalCounts(design: Design, journal: Journal): void {
  const rows = finalCounts(design, journal, MOST_ROWS);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  say(
    `Final counts${design.measures ? ' and measures' : ''}, as means with 95% intervals${pointCount(design) > MOST_ROWS ? `, at the first ${MOST_ROWS} points` : ''}:`,
  );
  print(rows.map((row) => `${row.map((cell, column) => cell.padStart(widths[column])).join('  ')}\n`).join(''));
}

/** Writes the tables that need every point, and gives the answer. */
function concludeWhole(folder: string, design: Design, journal: Journal): void {
  const analysis = analyse(design, journal.resultOf);
  for (const [name, lines] of analysisTables(design, analysis, journal.resultOf)) {
    const path = join(folder, name);
    // A folder of an earlier release had no such table, so its owner may have made one.
    if (existsSync(path) && readFileSync(path).indexOf(HEADERS[name]) !== 0)
      say(`${path} is not ours, and is left as it is; move it away to get ours.`);
    else writeWhole(path, lines());
  }
  journal.close();
  const answer = answerText(answerOf(analysis));
  // Standard output holds one thing: the table of final counts, if there is one.
  if (design.sampling) print(answer);
  else if (analysis.approach !== 'none') say(`\n${answer}`);
}

/** Writes the tables of a finished folder and prints its summary. Throws afterwards if any run failed. */
export function conclude(folder: string, manifest: Manifest): void {
  const { design, shard } = manifest;
  const journal = journalOf(folder, manifest);
  const { failed } = journal;
  const tables: Record<string, Table> = {
    'runs.csv': runsTable,
    'summary.csv': summaryTable,
    ...(design.every > 0 && { 'series.csv': seriesTable }),
    ...(design.every > 0 && design.measures && { 'measures.csv': measuresTable }),
    ...(failed > 0 && { 'failures.csv': failuresTable }),
  };
  for (const [name, table] of Object.entries(tables)) writeWhole(join(folder, name), table(design, journal));
  if (failed === 0) rmSync(join(folder, 'failures.csv'), { force: true });

  const resolvers = describeResolvers(manifest);
  if (resolvers) say(resolvers);
  if (!design.sampling) printFinalCounts(design, journal);
  if (shard.of === 1) concludeWhole(folder, design, journal);
  const next = shard.of > 1 ? 'phish merge joins the shards' : `phish report ${shellWord(folder)} plots them`;
  say(
    `${journal.finished === 1 ? '1 run is' : `${formatCount(journal.finished)} runs are`} in ${join(folder, 'runs.csv')}; ${next}.`,
  );
  if (failed === 0) return;
  for (const { run, error } of journal) {
    if (error === undefined) continue;
    throw new Error(
      `${formatCount(failed)} of them failed, as failures.csv lists. The first was run ${run + 1}: ${error}\nTo try them again: ${finishCommand(folder, manifest)}`,
    );
  }
}
