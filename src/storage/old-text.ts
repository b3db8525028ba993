import type { AnyResolver } from '../model/resolver.ts';
import type { Scenario } from '../model/scenario.ts';
import { sameData } from '../scenario/compare.ts';
import { readScenario } from '../scenario/create.ts';
import { setResolver, setTrait, setValue } from '../scenario/edit.ts';
import type { WaterScenario } from '../worlds/water/schema.ts';
import { runUnderRules } from './old-rules.ts';
import { type Maker, RULES } from './release.ts';
import type { Replay } from './replay.ts';

/** The text that a link or a save carries, comments and all, with the behaviour of its rules written out as for the run itself. */
export function textUnderRules(
  run: Maker & Omit<Replay, 'tick'>,
  resolvers: readonly AnyResolver[],
): string | undefined {
  let { text } = run;
  if (text === undefined || run.rules === RULES) return text;
  let typed: Scenario;
  try {
    typed = readScenario(text, { resolvers });
  } catch {
    // It was shared half typed, and stays so.
    return text;
  }
  const { origin: meant } = runUnderRules({ origin: typed, history: run.history }, run.rules);
  for (const [name, traits] of meant.species) {
    for (const [trait, value] of Object.entries(traits)) {
      if (!sameData(typed.species.get(name)?.[trait as keyof typeof traits], value))
        text = setTrait(text, name, trait, value);
    }
  }
  if (meant.resolver && !sameData(typed.resolver, meant.resolver)) text = setResolver(text, meant.resolver);
  const { tank } = run.origin as Partial<WaterScenario>;
  return tank?.convertsMeetAfresh === false ? setValue(text, ['tank', 'convertsMeetAfresh'], false) : text;
}
