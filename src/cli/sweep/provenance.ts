import { Experiment } from '../../experiment/experiment.ts';
import { resolversSentence } from '../../experiment/wording.ts';
import { InputError } from '../../input/errors.ts';
import type { Manifest } from './manifest.ts';

/** What format version 1 did not record, its texts tell, unless a resolver of the user's was given. */
function fromTexts<Fact>(
  { resolvers, texts, rules }: Manifest,
  ask: (experiment: Experiment) => Fact,
): Fact | undefined {
  try {
    return resolvers.length > 0 ? undefined : ask(new Experiment(texts, { rules }));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const namesInForce = (manifest: Manifest): readonly string[] =>
  manifest.inForce ?? fromTexts(manifest, (experiment) => experiment.resolversInForce()) ?? [];

export const scenarioInFull = (manifest: Manifest): string | undefined =>
  manifest.inFull ?? fromTexts(manifest, (experiment) => experiment.inFull());

/** A sentence that names the resolvers of a sweep. It is empty in a world that has none. */
export function describeResolvers(manifest: Manifest): string {
  const { resolvers } = manifest;
  const all = [
    ...namesInForce(manifest).filter((name) => !resolvers.some((own) => own.name === name)),
    ...resolvers.map(({ name = 'one of your own', file, checksum, imports = [] }) => {
      const files = file ? [file, ...imports.map((each) => each.file)] : [`checksum ${checksum}`];
      return `${name} (${files.slice(0, 5).join(', ')}${files.length > 5 ? ', …' : ''})`;
    }),
  ];
  return resolversSentence(all);
}
