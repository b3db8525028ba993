import type { VNode } from 'preact';
import { fieldOf } from '../../../input/field.ts';
import { quantity } from '../../../input/field-types.ts';
import type { Parameter } from '../../../model/scenario.ts';
import type { Refusal } from '../../actions/editing.ts';
import { usePage, useStore } from '../context.ts';
import { Input } from '../form/inputs.tsx';
import { TintKeys } from './tint-keys.tsx';

const NUMBER = fieldOf(quantity());

function Control({ name, parameter }: { readonly name: string; readonly parameter: Parameter }): VNode {
  const { editing } = usePage();
  const { value, min, max, step, description } = parameter;
  const type = typeof value === 'boolean' ? 'boolean' : 'number';
  const change = (next: unknown): Refusal => editing.setParameter(name, next as Parameter['value']);
  return (
    <div class={`parameter ${type}`} title={description}>
      <span>{name}</span>
      <Input label={name} field={{ ...NUMBER, type }} range={{ min, max, step }} value={value} change={change} />
      {description && <p class="hint">{description}</p>}
    </div>
  );
}

/** The key to any tints, a slider or a switch for each parameter, and the schedule's buttons. */
export function Parameters(): VNode {
  const { placing } = usePage();
  const { parameters = [], buttons = [] } = useStore(({ status }) => status.tanks.at(0)) ?? {};
  return (
    <>
      <TintKeys />
      {[...parameters].map(([name, parameter]) => (
        <Control key={name} name={name} parameter={parameter} />
      ))}
      {buttons.map((label) => (
        <button key={label} type="button" onClick={() => placing.press(label)}>
          {label}
        </button>
      ))}
    </>
  );
}
