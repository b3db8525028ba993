import { Experiment, type Texts } from '../../experiment/experiment.ts';
import { importResolver } from '../own-resolver.ts';

/** A resolver file that nothing names is meant as a swap, as it is in `phish run`. */
export async function loadExperiment(texts: Texts, resolverPaths: readonly string[]): Promise<Experiment> {
  const resolvers = await Promise.all(resolverPaths.map(importResolver));
  const experiment = new Experiment(texts, resolvers);
  const unnamed = resolvers.findLast(({ name }) => !experiment.names(name));
  return unnamed ? new Experiment(texts, resolvers, { use: unnamed.name }) : experiment;
}
