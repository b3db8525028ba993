// What the names in a plan mean in its scenario.
import { fold, suggestOr } from '../input/names.ts';
import type { Tree } from '../input/tree.ts';
import { scenarioFieldOf } from '../scenario/schema.ts';
import type { StepOf, WrittenAxis } from './axes.ts';

export interface Paths {
  /** The path that a name means, if the scenario could have it. A parameter may go by its bare name. */
  pathOf(name: string): string | undefined;
  /** For a name that means nothing: a question that gives the nearest, or else ''. */
  nearest(name: string): string;
}

/** The name of the parameter that a path may mean. */
export const parameterAt = (path: string): string => path.replace(/^parameters\.|\.value$/gi, '');

export function pathsIn(scenario: Tree): Paths {
  const { spellings } = scenarioFieldOf(scenario);
  const parameters = scenario.entry('parameters')?.value;
  return {
    pathOf(name) {
      const parameter = parameters?.entry(name);
      if (parameter) return `parameters.${parameter.key}`;
      return spellings?.has(fold(name.split('.')[0])) ? name : undefined;
    },
    nearest(name) {
      const [, first, rest] = /^([^.]*)(.*)$/s.exec(name) as string[];
      const bare = rest ? [] : (parameters?.entries ?? []).map(({ key }) => key);
      const fields = rest ? [...(spellings?.values() ?? [])] : ['resolver'];
      return suggestOr(first, [...bare, ...fields], '').replace(/"\?$/, () => `${rest}"?`);
    },
  };
}

export const stepsIn =
  (scenario: Tree): StepOf =>
  (path) => {
    const written = scenario.entry('parameters')?.value.entry(parameterAt(path))?.value.entry('step')?.value.scalar;
    return Number(written) > 0 ? Number(written) : undefined;
  };

/** A parameter's bare name becomes its path. */
export function withFullPath(axis: WrittenAxis, { pathOf, nearest }: Paths): WrittenAxis {
  const { path, place } = axis;
  const meant = pathOf(path);
  if (!meant && nearest(path)) place.source.refuse(place.offset, `the scenario has no ${path}; ${nearest(path)}`);
  return { ...axis, path: meant ?? path };
}
