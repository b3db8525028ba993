import type { Texts } from '../../../experiment/experiment.ts';
import { readDraftPlan } from '../../../experiment/plan.ts';
import { suggest } from '../../../input/names.ts';
import { BUNDLED } from '../../../scenario/bundled.ts';
import { setValue } from '../../../scenario/edit.ts';
import { type Draft, sameName } from '../../project/drafts.ts';
import type { Project } from '../../project/project.ts';

export const PLAN_FILE = 'plan';

/** The scenario that a plan runs. */
export interface Source extends Pick<Project, 'name' | 'text' | 'own'> {
  readonly from: 'open' | 'draft' | 'bundled';
}

/**
 * A plan that names no scenario runs the open one. A name means what it does to `phish sweep`: a file,
 * which here is the open project or a draft, or else a bundled scenario. Throws an `InputError` if it is neither.
 */
export function sourceOf(plan: string, open: Project, drafts: readonly Draft[]): Source {
  const { scenario: named, tree } = readDraftPlan(plan, PLAN_FILE);
  const [, bare = '', ending] = /^(?:\.[/\\])?(.*?)(\.\w+)?$/s.exec(named ?? '') ?? [];
  if (named === undefined || (ending && (sameName(bare, open.name) || sameName(bare, open.file))))
    return { name: open.name, text: open.text, own: open.own, from: 'open' };
  const draft =
    ending &&
    (drafts.find(({ name }) => sameName(name, bare)) ??
      drafts.find(({ formerly }) => formerly?.some((name) => sameName(name, bare))));
  if (draft) {
    const others = draft.own.filter(({ name }) => !open.own.some((shown) => shown.name === name));
    return { name: draft.name, text: draft.text, own: [...others, ...open.own], from: 'draft' };
  }
  const name = named.toLowerCase().replace(/\.ya?ml$/, '');
  const text = BUNDLED.get(name);
  if (text !== undefined) return { name, text, own: open.own, from: 'bundled' };
  const files = [open, ...drafts].map((project) => `${project.name}.yaml`);
  const mend = suggest(named, [...new Set([...BUNDLED.keys(), ...files])]);
  return tree.source.refuse(
    tree.locate(['scenario']).offset,
    `there is no draft or bundled scenario ${named}; ${mend}${mend.endsWith('?') ? '' : '.'} Leave this line out to run the open one`,
  );
}

/** The plan as it must read away from the open project: on the command line, or beside one of its runs. */
export function naming(plan: string, open: Project, drafts: readonly Draft[]): string {
  let source: Source;
  try {
    source = sourceOf(plan, open, drafts);
  } catch {
    return plan;
  }
  const [file, { scenario: named }] = [`${source.name}.yaml`, readDraftPlan(plan, PLAN_FILE)];
  if (source.from === 'bundled' || named === file) return plan;
  // A new line goes first, unless the plan is all in braces.
  return named === undefined && !/^\s*(\{|---)/m.test(plan)
    ? setValue('scenario:', ['scenario'], file) + plan
    : setValue(plan, ['scenario'], file);
}

export function textsOf({ plan, source }: { readonly plan: string; readonly source: Source }): Texts {
  const file = source.from === 'bundled' ? source.name : `${source.name}.yaml`;
  return { plan: { file: PLAN_FILE, text: plan }, scenario: { file, text: source.text } };
}

export function describeSource({ name, from }: Pick<Source, 'name' | 'from'>): string {
  return from === 'bundled' ? `the bundled ${name}` : `your ${name}.yaml`;
}
