import { analyse } from '../../src/experiment/analysis/analysis.ts';
import { runCount } from '../../src/experiment/design.ts';
import { Experiment } from '../../src/experiment/experiment.ts';
import { levelsAt } from '../../src/experiment/points.ts';
import { Dice } from '../../src/numerics/dice.ts';
import { normalOf } from '../../src/numerics/portable.ts';

export const experimentOf = (scenario, plan, table?) =>
  new Experiment({
    scenario: { file: 'tank', text: scenario },
    plan: { file: 'plan', text: plan },
    ...(table !== undefined && { table: { file: 'points.csv', text: table } }),
  });

/** Runs a plan, and analyses it. */
export async function sweep(scenario, plan, table?) {
  const experiment = experimentOf(scenario, plan, table);
  const design = experiment.design();
  const results = [];
  for (let run = 0; run < runCount(design); run++) results.push(await experiment.run(design, run));
  const resultOf = (run) => results[run];
  return { design, results, resultOf, analysis: analyse(design, resultOf) };
}

/** The analysis of made-up measures, of factors x0, x1, … from 0 to 1. `model` is given those, and a source of noise. */
export function analyseModel({ method, samples, factors, replicates = 2, seed = 1 }, model) {
  const span = { from: 0, to: 1, scale: 'linear', whole: false };
  const axes = Array.from({ length: factors }, (_, nth) => ({ path: `x${nth}`, levels: [], span }));
  const dice = new Dice(seed, 0, 'noise');
  const noise = () => normalOf(dice.next());
  const design = { name: '', axes, sampling: { method, samples }, species: [], ticks: 1, replicates, seed, every: 0 };
  const results = Array.from({ length: runCount(design) }, (_, run) => {
    const values = model(levelsAt(design, Math.floor(run / replicates)), noise);
    return { run, ticks: 1, outcomes: [], measures: values.map((final) => ({ final, mean: null, rate: null })) };
  });
  return analyse({ ...design, measures: results[0].measures.map((_, nth) => `y${nth}`) }, (run) => results[run]);
}
