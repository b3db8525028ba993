import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { decodeTable, readDraftPlan } from '../../../../experiment/plan.ts';
import type { Method } from '../../../../experiment/sampling/samples.ts';
import { InputError, messageOf, problemsOf } from '../../../../input/errors.ts';
import { checkBytes } from '../../../../input/file-kinds.ts';
import { usePage } from '../../context.ts';
import type { Offer } from '../offers.ts';
import { designText, withMethod, withSetting, withTable } from '../plan-edits.ts';
import { PLAN_FILE, sourceOf } from '../source.ts';
import { Sweep } from '../sweep.ts';
import { NumberBox } from './number-box.tsx';
import type { PlanProps } from './props.ts';

const DESIGNS = {
  grid: ['Every combination', 'Best for one to three values. Each is compared with its first.'],
  latin: ['Latin hypercube', 'Spreads points evenly over the ranges, to show trends.'],
  morris: ['Morris screening', 'Finds which of many values matter, in few runs.'],
  sobol: ['Sobol indices', 'Shares out the variation among the values. It needs many runs.'],
  table: ['A table of points', 'A CSV file with a path over each column, and a row for each point.'],
};

/** The design, and the counts of samples, replicates and ticks. */
export function Settings({
  text,
  plan,
  change,
  offers,
  ticks,
}: PlanProps & { readonly offers: readonly Offer[]; readonly ticks?: number }): VNode {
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
