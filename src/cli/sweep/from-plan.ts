import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Experiment, Text, Texts } from '../../experiment/experiment.ts';
import { decodeTable, type Plan, readDraftPlan } from '../../experiment/plan.ts';
import { decodeText } from '../../input/decode.ts';
import { InputError } from '../../input/errors.ts';
import { isSave } from '../../input/file-kinds.ts';
import { suggest } from '../../input/names.ts';
import { BUNDLED } from '../../scenario/bundled.ts';
import { RELEASE, THIS_MAKER } from '../../storage/release.ts';
import { say } from '../failure.ts';
import { isOnDisk, readFile } from '../input.ts';
import { loadExperiment } from './experiment.ts';
import { isSweepFolder, type Manifest, readManifest, type Shard, WHOLE } from './manifest.ts';
import type { GivenResolver } from './resolver-stamp.ts';

/** A bundled scenario may change with the release, through no act of the user's, so a folder keeps to its own copy. */
function bundledText(name: string, text: string, held?: Manifest): Text {
  if (!held || held.release === RELEASE || held.texts.scenario.file !== name || held.texts.scenario.text === text)
    return { file: name, text };
  say(`The bundled scenario ${name} has changed since this folder was begun, so the folder's own copy is used.`);
  return held.texts.scenario;
}

const refuseAt = ({ tree }: Plan, path: readonly string[], message: string): never =>
  tree.source.refuse(tree.locate(path).offset, message);

const beside = (planPath: string, name: string): string => (isAbsolute(name) ? name : join(dirname(planPath), name));

async function readScenarioText(plan: Plan, planPath: string, held?: Manifest): Promise<Text> {
  const refuse = (message: string): never => refuseAt(plan, ['scenario'], message);
  const name = plan.scenario ?? refuse('a plan needs a scenario: a file or a bundled name, as in "scenario: reef"');
  const path = beside(planPath, name);
  if (isOnDisk(path)) {
    const input = await readFile(path);
    if (isSave(input.bytes)) refuse('replicates need fresh seeds, which a saved run cannot take; name a scenario');
    return { file: path, text: decodeText(input.bytes, path) };
  }
  const bare = name.toLowerCase().replace(/\.ya?ml$/, '');
  const text =
    BUNDLED.get(bare) ??
    refuse(`there is no file ${path}, and no bundled scenario ${name}; ${suggest(bare, [...BUNDLED.keys()])}`);
  return bundledText(name, text, held);
}

async function readTableText(plan: Plan, planPath: string): Promise<Text | undefined> {
  if (!plan.table || !('file' in plan.table)) return undefined;
  const file = beside(planPath, plan.table.file);
  if (!isOnDisk(file))
    refuseAt(plan, ['design', 'table'], `there is no file ${file}; a table is looked for beside its plan`);
  return { file, text: decodeTable((await readFile(file)).bytes, file) };
}

async function readTexts(planPath: string, held?: Manifest): Promise<Texts> {
  const { file, bytes } = await readFile(planPath);
  const text = decodeText(bytes, file);
  const plan = readDraftPlan(text, file);
  const scenario = await readScenarioText(plan, planPath, held);
  return { plan: { file, text }, scenario, table: await readTableText(plan, planPath) };
}

function refuseUnused(experiment: Experiment, given: readonly GivenResolver[]): void {
  for (const [index, { path, stamp }] of given.entries()) {
    const twin = given.slice(0, index).find((other) => other.stamp.name === stamp.name);
    if (twin) throw new InputError(`${twin.path} is also named ${stamp.name}; give each resolver its own name`, path);
    if (experiment.uses(stamp.name)) continue;
    throw new InputError(
      `no run would use this resolver; add ${stamp.name} to the plan's resolvers, as in "vary: {resolver: [${[...experiment.resolversInForce(), stamp.name].join(', ')}]}", or leave it out`,
      path,
    );
  }
}

/** A folder is often shared, so it keeps no path of the machine that made it. */
const withoutPath = ({ file, text }: Text): Text => ({ file: basename(file), text });

/** The sweep that a plan asks for. A folder that has begun keeps its rules, and what was accepted then still is. */
export async function manifestFromPlan(
  planPath: string,
  { out, every, shard = WHOLE }: { readonly out: string; readonly every?: number; readonly shard?: Shard },
  given: readonly GivenResolver[],
): Promise<Manifest> {
  const held = isSweepFolder(out) ? readManifest(out) : undefined;
  const { rules } = held ?? THIS_MAKER;
  const texts = await readTexts(planPath, held);
  const experiment = await loadExperiment({ texts, rules }, given);
  if (!held) experiment.refuseAmbiguity();
  const design = experiment.design(every);
  if (!held) refuseUnused(experiment, given);
  return {
    release: RELEASE,
    rules,
    design,
    texts: {
      plan: withoutPath(texts.plan),
      scenario: withoutPath(texts.scenario),
      table: texts.table && withoutPath(texts.table),
    },
    inForce: experiment.resolversInForce(),
    inFull: experiment.inFull(),
    resolvers: given.map(({ stamp }) => stamp),
    shard,
  };
}
