import type { VNode } from 'preact';
import type { Field } from '../../../input/field.ts';
import { readScalar, Slip } from '../../../input/scalars.ts';
import type { ResolverChoice } from '../../../model/scenario.ts';
import { painted } from '../../../view/brush.ts';
import type { Refusal } from '../../actions/editing.ts';
import { type State, speciesNames } from '../../store.ts';
import { usePage } from '../context.ts';
import { type Range, Slider } from './slider.tsx';
import { TextBox } from './text-box.tsx';
import { useRefusal } from './use-refusal.ts';

export interface InputProps {
  readonly label: string;
  readonly field: Field;
  readonly value: unknown;
  /** For its slider, in place of the field's. */
  readonly range?: Range;
  /** Undefined leaves the field out. */
  readonly change: (value: unknown) => Refusal;
}

/** Pixels. A picture is shrunk to this, since it is stored in the scenario's text. */
const PICTURE_SIDE = 96;

/** A text box that passes on only what its field accepts. */
export function TextInput({ label, field, value, change }: InputProps): VNode {
  const commit = (text: string): Refusal | string => {
    const read = text.trim() === '' && field.optional ? undefined : readScalar(text, field);
    return read instanceof Slip ? `It ${read.message}` : change(read);
  };
  return (
    <TextBox
      label={label}
      inputMode={field.type === 'number' && !field.formula && (field.min ?? -1) >= 0 ? 'decimal' : 'text'}
      title={field.formula && 'A number, or a formula'}
      placeholder="none"
      text={String(typeof value === 'number' ? Number(value.toPrecision(12)) : (value ?? ''))}
      commit={commit}
    />
  );
}

/** A field that may be negative, or holds a formula, has only its text box. A large limit is no natural end. */
function sliderFor({ label, field, range, value, change }: InputProps): VNode | undefined {
  const { min = -1, max = Infinity, integer } = field;
  if (typeof value === 'string' || (!range && min < 0)) return undefined;
  return (
    <Slider
      label={label}
      value={Number(value ?? 0)}
      range={range ?? { min: 0, max: max <= 100 ? max : undefined }}
      whole={integer}
      change={(at) => (readScalar(at, field) instanceof Slip ? undefined : change(at))}
    />
  );
}

function Choice({
  label,
  value,
  choices,
  change,
}: Omit<InputProps, 'field'> & { readonly choices: readonly string[] }): VNode {
  return (
    <select
      aria-label={label}
      value={String(value ?? '')}
      onChange={(event) => change(event.currentTarget.value || undefined)}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice || 'default'}
        </option>
      ))}
    </select>
  );
}

function SpeciesList({ label, field, value, change }: InputProps): VNode {
  const { store } = usePage();
  const chosen = value as readonly string[];
  const names = [...speciesNames(store.state), ...(field.item?.also ?? [])];
  const toggle = (name: string): Refusal => change(names.filter((each) => chosen.includes(each) !== (each === name)));
  return (
    <fieldset class="chips" aria-label={label}>
      {names.map((name) => (
        <label key={name}>
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} /> {name}
        </label>
      ))}
    </fieldset>
  );
}

function PictureInput({ label, value, change }: InputProps): VNode {
  const { store } = usePage();
  const choose = async (file: File | undefined): Promise<void> => {
    const picture =
      file &&
      (await createImageBitmap(file).catch(() =>
        store.complain(`${file.name} is not a picture that this browser can read.`),
      ));
    if (!picture) return;
    const scale = Math.min(1, PICTURE_SIDE / Math.max(picture.width, picture.height));
    const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
    change(painted(width, height, (brush) => brush.drawImage(picture, 0, 0, width, height)).toDataURL());
  };
  return value ? (
    <button type="button" onClick={() => change(undefined)}>
      Use the shape again
    </button>
  ) : (
    <input
      type="file"
      accept="image/*"
      aria-label={label}
      onChange={(event) => choose(event.currentTarget.files?.[0])}
    />
  );
}

/** The control other than a text box that suits a field, if there is one. */
function controlFor(props: InputProps, state: State): VNode | undefined {
  const { label, field, value, change } = props;
  const blank = field.default === undefined ? [''] : [];
  if (field.choices) return <Choice {...props} choices={field.choices} />;
  if (field.type === 'number') return sliderFor(props);
  if (field.type === 'boolean')
    return <input type="checkbox" aria-label={label} checked={value === true} onChange={() => change(!value)} />;
  if (field.item?.format === 'species') return <SpeciesList {...props} />;
  switch (field.format) {
    case 'color':
      return (
        <input
          type="color"
          aria-label={label}
          value={String(value).startsWith('#') ? String(value) : '#ffffff'}
          onInput={(event) => change(event.currentTarget.value)}
        />
      );
    case 'image':
      return <PictureInput {...props} />;
    case 'species':
      return <Choice {...props} choices={[...blank, ...speciesNames(state)]} />;
    case 'resolver': {
      const inner = state.resolvers.filter(({ wholeSet }) => !wholeSet).map(({ name }) => name);
      return (
        <Choice
          label={label}
          value={(value as ResolverChoice | undefined)?.use}
          choices={[...blank, ...inner]}
          change={(use) => change(use && { use })}
        />
      );
    }
    default:
      return undefined;
  }
}

/** Whether the form can set a field. The rest only the YAML can say. */
export const hasInput = ({ type, format, item, choices }: Field): boolean =>
  ['number', 'boolean', 'string'].includes(type) || !!choices || format === 'resolver' || item?.format === 'species';

export function Input(props: InputProps): VNode {
  const { store } = usePage();
  const [refusal, attempt] = useRefusal();
  const change = (value: unknown): Refusal => {
    const outcome = props.change(value);
    attempt(outcome);
    return outcome;
  };
  const control = controlFor({ ...props, change }, store.state);
  return (
    <>
      {control}
      {(!control || props.field.type === 'number') && <TextInput {...props} />}
      {refusal && <small role="alert">{refusal}</small>}
    </>
  );
}
