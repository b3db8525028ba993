// Makes a plan by ticking. It shows what the plan's text says, and changes that text.
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { WrittenAxis } from '../../../experiment/axes.ts';
import { decodeTable, type Plan, readDraftPlan } from '../../../experiment/plan.ts';
import type { Method } from '../../../experiment/sampling/samples.ts';
import { InputError, messageOf, problemsOf } from '../../../input/errors.ts';
import { fieldOf } from '../../../input/field.ts';
import { coordinate, whole } from '../../../input/field-types.ts';
import { checkBytes } from '../../../input/file-kinds.ts';
import { readScalar, Slip } from '../../../input/scalars.ts';
import { usePage, useStore } from '../context.ts';
import { TextBox } from '../form/text-box.tsx';
import { type Offer, type OfferGroup, offersOf } from './offers.ts';
import {
  designText,
  samePath,
  spanText,
  valuesFor,
  withList,
  withMethod,
  withSetting,
  withTable,
  withValues,
} from './plan-edits.ts';
import { PLAN_FILE, sourceOf } from './source.ts';
import { Sweep } from './sweep.ts';

const DESIGNS = {
  grid: ['Every combination', 'Best for one to three values. Each is compared with its first.'],
  latin: ['Latin hypercube', 'Spreads points evenly over the ranges, to show trends.'],
  morris: ['Morris screening', 'Finds which of many values matter, in few runs.'],
  sobol: ['Sobol indices', 'Shares out the variation among the values. It needs many runs.'],
  table: ['A table of points', 'A CSV file with a path over each column, and a row for each point.'],
};
/** A range of more steps is left to the text. */
const MOST_LISTED = 25;
const [NUMBER, COUNT] = [fieldOf(coordinate()), fieldOf(whole())];

interface Props {
  readonly text: string;
  readonly plan: Plan;
  /** Gives the reason, and changes nothing, if the new text is no plan. */
  readonly change: (edit: (text: string) => string) => string | undefined;
}

interface NumberProps {
  readonly label: string;
  readonly value?: number;
  readonly isCount?: boolean;
  readonly change: (value: number) => string | undefined;
}

function NumberBox({ label, value, isCount, change }: NumberProps): VNode {
  const commit = (typed: string): string | undefined => {
    const read = readScalar(typed, isCount ? COUNT : NUMBER);
    return read instanceof Slip ? `It ${read.message}` : change(read as number);
  };
  return (
    <TextBox
      label={label}
      inputMode={isCount ? 'numeric' : 'text'}
      text={String(value ?? '')}
      commit={async (typed) => commit(typed)}
    />
  );
}

function AxisRow({
  axis: { path, span, levels, written },
  change,
}: Pick<Props, 'change'> & { readonly axis: WrittenAxis }): VNode {
  const write = (values?: string): string | undefined => change((text) => withValues(text, path, values));
  const range = span && { ...span, log: span.scale === 'log' };
  const isPlain =
    (written.entries.length === 0 || levels.length <= MOST_LISTED) &&
    levels.every(({ scalar }) => /^[\w.%+-]+$/.test(String(scalar ?? '')));
  const list = (typed: string): string | undefined => change((text) => withList(text, path, typed));
  return (
    <li>
      <code>{path}</code>
      <span class="cluster">
        {range && (
          <>
            <NumberBox
              label={`${path} from`}
              value={range.from}
              change={(from) => write(spanText({ ...range, from }))}
            />
            to
            <NumberBox label={`${path} to`} value={range.to} change={(to) => write(spanText({ ...range, to }))} />
            <label title="Sample each tenfold stretch as often. Both ends must be above 0.">
              <input
                type="checkbox"
                checked={range.log}
                disabled={range.from <= 0}
                onChange={() => write(spanText({ ...range, log: !range.log }))}
              />{' '}
              log
            </label>
          </>
        )}
        {!range && isPlain && (
          <TextBox
            label={`${path} values`}
            text={levels.map(({ scalar }) => scalar).join(', ')}
            commit={async (typed) => list(typed)}
          />
        )}
        {!range && !isPlain && <span class="hint">As in the plan below</span>}
        <button type="button" aria-label={`Stop varying ${path}`} onClick={() => write()}>
          ×
        </button>
      </span>
    </li>
  );
}

/** One group is open at a time. */
function Ticks({ plan, change, groups }: Props & { readonly groups: readonly OfferGroup[] }): VNode {
  const [shown, setShown] = useState(0);
  const axisOf = ({ path }: Offer): WrittenAxis | undefined => plan.axes.find((axis) => samePath(axis.path, path));
  const toggle = (offer: Offer): unknown =>
    change((text) =>
      withValues(
        text,
        axisOf(offer)?.path ?? offer.path,
        axisOf(offer) ? undefined : valuesFor(offer, plan.sampling !== undefined),
      ),
    );
  const open = groups[shown] ?? groups[0];
  return (
    <fieldset class="offers">
      <legend>Tick what to vary</legend>
      <div class="cluster">
        {groups.map((group, index) => {
          const ticked = group.offers.filter(axisOf).length;
          return (
            <button key={group.title} type="button" aria-pressed={group === open} onClick={() => setShown(index)}>
              {group.title}
              {ticked > 0 && ` (${ticked})`}
            </button>
          );
        })}
      </div>
      <div class="offer-list">
        {open.offers.map((offer) => (
          <label key={offer.path} title={`${offer.description ?? ''} Now ${offer.value}.`.trim()}>
            <input
              type="checkbox"
              aria-label={`Vary ${offer.path}`}
              checked={!!axisOf(offer)}
              onChange={() => toggle(offer)}
            />{' '}
            {offer.name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Settings({
  text,
  plan,
  change,
  offers,
  ticks,
}: Props & { readonly offers: readonly Offer[]; readonly ticks?: number }): VNode {
  const { store, project, queue, steps } = usePage();
  const chooser = useRef<HTMLInputElement>(null);
  /** The texts from which the design has been changed. */
  const left = useRef<string[]>([]).current;
  const { sampling, table } = plan;
  const kind = table ? 'table' : (sampling?.method ?? 'grid');
  const choose = (select: HTMLSelectElement): void => {
    const wanted = select.value;
    // The menu follows the text, which a table changes only once a file has been chosen.
    select.value = kind;
    const held = left.map((old) => readDraftPlan(old, PLAN_FILE).table).findLast(Boolean);
    const rows = held && 'text' in held ? held.text : undefined;
    if (wanted === 'table' && rows === undefined) {
      chooser.current?.click();
      return;
    }
    const method = wanted === 'grid' ? undefined : (wanted as Method);
    change((old) => (wanted === 'table' && rows ? withTable(old, rows, left) : withMethod(old, method, offers, left)));
    left.push(text);
  };
  const load = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    input.value = '';
    if (!file) return;
    checkBytes(file.size, 'text', file.name);
    const csv = decodeTable(new Uint8Array(await file.arrayBuffer()), file.name);
    const source = sourceOf(text, project.now, project.drafts.all());
    const trial = new Sweep({ plan: withTable('replicates: 1', csv), source });
    await trial
      .design()
      .catch((error) => {
        throw new InputError(`${file.name} was not used: ${problemsOf(error)[0].message}`);
      })
      .finally(() => trial.stop());
    const withIt = withTable(project.now.plan ?? text, csv, left);
    left.push(text);
    await queue.add(() => steps.take('choosing the table', () => steps.edit({ plan: withIt })));
    store.inform(`The points of ${file.name} are now in the plan.`, { offer: 'undo' });
  };
  const count = (label: string, value: number | undefined, edit: (text: string, value: number) => string): VNode => (
    <div>
      <span aria-hidden="true">{label}</span>
      <NumberBox label={label} value={value} isCount change={(typed) => change((old) => edit(old, typed))} />
    </div>
  );
  const setting = (key: string) => (old: string, value: number) => withSetting(old, key, String(value));
  return (
    <>
      <div class="settings">
        <label>
          <span>Design</span>
          <select aria-label="Design" value={kind} onChange={(event) => choose(event.currentTarget)}>
            {Object.entries(DESIGNS).map(([name, [title]]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </label>
        {sampling &&
          count('Samples', sampling.samples, (old, samples) =>
            withSetting(old, 'design', designText(sampling.method, samples)),
          )}
        {count('Replicates', plan.replicates, setting('replicates'))}
        {count('Ticks a run', plan.ticks ?? ticks, setting('ticks'))}
        {count('Burn-in', plan.burnIn, setting('burnIn'))}
      </div>
      <p class="hint">
        {DESIGNS[kind][1]}{' '}
        {table && (
          <button type="button" onClick={() => chooser.current?.click()}>
            {'file' in table ? `Choose ${table.file}` : 'Choose another table'}
          </button>
        )}
      </p>
      <input
        ref={chooser}
        type="file"
        accept=".csv,.tsv,.txt"
        aria-label="Table of points"
        hidden
        onChange={(event) => load(event.currentTarget).catch((error) => store.complain(messageOf(error)))}
      />
    </>
  );
}

/** The result of something that may refuse its input. */
function attempt<Result>(make: () => Result): Result | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

export function PlanForm({ text }: { readonly text: string }): VNode {
  const { project } = usePage();
  const scenario = useStore((state) => state.scenario);
  const resolvers = useStore((state) => state.resolvers);
  const stepOf = (path: string): number | undefined =>
    [...(scenario?.parameters ?? [])].find(([name]) => samePath(name, path))?.[1].step;
  const read = useMemo(() => attempt(() => readDraftPlan(text, PLAN_FILE, stepOf)), [text, scenario]);
  // While a line is half typed, the form stays where it is, so that the text does not jump.
  const last = useRef(read);
  last.current = read ?? last.current;
  const plan = last.current;
  const source = useMemo(
    () => attempt(() => sourceOf(text, project.now, project.drafts.all())),
    [plan?.scenario, scenario],
  );
  const isOpen = plan?.scenario === undefined || source?.text === project.now.text;
  const groups = useMemo(
    () => (scenario && isOpen ? offersOf(scenario, resolvers) : []),
    [scenario, resolvers, isOpen],
  );
  if (!plan) return <p class="hint">Mend the plan below, or empty it, to choose by ticking.</p>;
  const change: Props['change'] = (edit) => {
    try {
      const next = edit(project.now.plan ?? text);
      readDraftPlan(next, PLAN_FILE, stepOf);
      project.edit({ plan: next });
      return undefined;
    } catch (error) {
      return problemsOf(error)[0].message;
    }
  };
  const props = { text, plan, change };
  return (
    <fieldset class="plan-form" disabled={!read} aria-label="Choices">
      {groups.length > 0 && <Ticks {...props} groups={groups} />}
      {!isOpen && <p class="hint">This plan runs {plan.scenario}. Open that scenario to tick its values.</p>}
      <ul class="varied">
        {plan.axes.map((axis) => (
          <AxisRow key={axis.path} axis={axis} change={change} />
        ))}
      </ul>
      <Settings
        {...props}
        offers={groups.flatMap(({ offers }) => offers)}
        ticks={isOpen ? scenario?.ticks : undefined}
      />
    </fieldset>
  );
}
