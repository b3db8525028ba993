import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Field } from '../../../input/field.ts';
import type { ResolverChoice, Scenario, WrittenTraits } from '../../../model/scenario.ts';
import type { PSpecies } from '../../../model/species.ts';
import { choiceField, scenarioField } from '../../../scenario/schema.ts';
import { speciesIn } from '../../../scenario/settled.ts';
import type { Refusal } from '../../actions/editing.ts';
import { Button } from '../common/button.tsx';
import { Portrait } from '../common/portrait.tsx';
import { usePage, useStore } from '../context.ts';
import { Fields } from './fields.tsx';
import { Genes } from './genes.tsx';
import { NameBox, nameOf } from './name-box.tsx';
import { TextBox } from './text-box.tsx';
import { useRefusal } from './use-refusal.ts';

interface Props {
  readonly scenario: Scenario;
  /** Shows a species' fields. */
  readonly choose: (name: string) => void;
}

function SpeciesForm({ scenario, species, choose }: Props & { readonly species: PSpecies<unknown> }): VNode {
  const { editing } = usePage();
  const [refusal, attempt] = useRefusal();
  const { name, color, shape } = species;
  const fields = scenarioField(scenario.world).fields?.get('species')?.item?.fields ?? new Map<string, Field>();
  const gene = fields.get('genes')?.item;
  const eats =
    scenario.species.get(name)?.eats ??
    speciesIn(scenario)
      .filter((other) => species.canEat(other))
      .map((other) => other.name);
  const rename = async (typed: string): Refusal => {
    const refused = await editing.renameSpecies(name, nameOf(typed));
    if (refused === undefined) choose(nameOf(typed));
    return refused;
  };
  return (
    <>
      <div class="field name">
        <span>name</span>
        <TextBox label={`${name} name`} text={name} commit={rename} />
      </div>
      <Fields
        owner={name}
        fields={[...fields].filter(([trait]) => trait !== 'genes')}
        values={{ ...scenario.species.get(name), color, shape, eats }}
        change={(trait, value) => editing.setTrait(name, trait, value)}
      />
      {gene && <Genes species={name} traits={scenario.species.get(name) as WrittenTraits} field={gene} />}
      <Button
        icon="trash"
        label={`Delete ${name}`}
        words="always"
        disabled={scenario.species.size === 1}
        onClick={() => attempt(editing.deleteSpecies(name))}
      />
      {refusal && <small role="alert">{refusal}</small>}
    </>
  );
}

function AddSpecies({ choose }: Pick<Props, 'choose'>): VNode {
  const { editing } = usePage();
  const add = async (name: string): Refusal => {
    const refusal = await editing.addSpecies(name);
    if (refusal === undefined) choose(name);
    return refusal;
  };
  return <NameBox kind="species" button="Add" add={add} />;
}

function ResolverOptions({ choice }: { readonly choice: ResolverChoice }): VNode | null {
  const { editing } = usePage();
  const resolver = useStore(({ resolvers }) => resolvers.find(({ name }) => name === choice.use));
  if (!resolver) return null;
  const fields = [...(choiceField(resolver).fields ?? [])].filter(([name]) => name !== 'use');
  return (
    <section>
      <h2>When animals meet: {resolver.name}</h2>
      <p class="hint">{resolver.description}</p>
      <Fields
        owner={resolver.name}
        fields={fields}
        values={choice}
        change={(name, value) => editing.setOption(name, value)}
      />
    </section>
  );
}

/** The seed, and each group of the world's own settings. */
function Settings({ scenario }: { readonly scenario: Scenario }): VNode {
  const { editing } = usePage();
  const all = [...(scenarioField(scenario.world).fields ?? [])];
  const put =
    (...path: string[]) =>
    (name: string, value: unknown): Refusal =>
      editing.setValue([...path, name], value);
  return (
    <section>
      <h2>
        The world <span class="badge">on Reset{scenario.world === 'water' && ', but for the current'}</span>
      </h2>
      <Fields
        owner="Scenario"
        fields={all.filter(([name]) => name === 'seed').map(([name, field]) => [name, { ...field, onReset: false }])}
        values={scenario}
        change={put()}
      />
      {all.map(([name, { fields }]) => {
        const values = scenario[name as keyof Scenario] as object | undefined;
        return (
          fields &&
          values && (
            <Fields
              key={name}
              owner={name}
              fields={[...fields].map(([key, field]) => [key, { ...field, group: name }])}
              values={values}
              change={put(name)}
            />
          )
        );
      })}
    </section>
  );
}

export function FormPanel(): VNode | null {
  const scenario = useStore((now) => now.scenario);
  const broken = useStore((now) => now.problems.length > 0);
  const [chosen, choose] = useState('');
  const place = useRef(0);
  if (!scenario) return null;
  const all = speciesIn(scenario);
  // One that has been renamed or deleted gives way to whichever stands in its place.
  const shown = all.find(({ name }) => name === chosen) ?? all[Math.min(place.current, all.length - 1)];
  place.current = shown.index;
  return (
    <fieldset class="form" disabled={broken} aria-label="Scenario form">
      <section>
        <div class="species-picker">
          {all.map((species) => (
            <button
              key={species.name}
              type="button"
              aria-pressed={species === shown}
              onClick={() => choose(species.name)}
            >
              <Portrait {...species} />
              {species.name}
            </button>
          ))}
        </div>
        <AddSpecies choose={choose} />
        <SpeciesForm key={shown.index} scenario={scenario} species={shown} choose={choose} />
      </section>
      {scenario.resolver && <ResolverOptions choice={scenario.resolver} />}
      <Settings scenario={scenario} />
    </fieldset>
  );
}
