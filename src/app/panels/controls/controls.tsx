import type { VNode } from 'preact';
import { LIMITS } from '../../../input/limits.ts';
import { clamp } from '../../../numerics/space.ts';
import { Button } from '../common/button.tsx';
import { lazy } from '../common/lazy.tsx';
import { ResolverSelect } from '../common/resolver-select.tsx';
import { usePage, useStore } from '../context.ts';

const RunFields = lazy(async () => (await import('../student/run-fields.tsx')).RunFields);

const RATES = [1, 2, 3, 6, 8, 15, 30, 60, 120, 180, 300, 600, 1500, 10_000];

function Timeline(): VNode {
  const { store, transport } = usePage();
  const large = useStore((state) => state.largePlots);
  const { tick, horizon, target } = useStore((state) => state.status);
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Timeline"
        min={0}
        max={horizon}
        value={target ?? tick}
        onInput={(event) => transport.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="tick">
        <span aria-hidden="true">Tick</span>
        <output aria-label="Tick" aria-live="off">
          {tick}
        </output>
      </span>
      <Button
        icon="plot"
        label="Larger plots"
        class="enlarge"
        aria-pressed={large}
        onClick={() => store.set({ largePlots: !large })}
      />
    </div>
  );
}

function Resolvers(): VNode | null {
  const { editing, forking } = usePage();
  const use = useStore(({ status }) => status.tanks[0]?.resolver?.use);
  const forked = useStore(({ status }) => status.tanks.length > 1);
  if (use === undefined) return null;
  return (
    <div class="cluster">
      <span class="caption" aria-hidden="true">
        Resolver
      </span>
      <ResolverSelect label="Resolver" value={use} choose={(name) => editing.chooseResolver(name)} />
      <Button
        icon="fork"
        label="Fork"
        title="Fork: compare two resolvers side by side, from this tick"
        words="always"
        disabled={forked}
        onClick={() => forking.fork()}
      />
    </div>
  );
}

export function Controls(): VNode {
  const { store, transport } = usePage();
  const phase = useStore((state) => state.phase);
  const rate = useStore((state) => state.rate);
  const stepSize = useStore((state) => state.stepSize);
  const forStudent = useStore(({ view }) => view === 'student');
  const setStepSize = (typed: number): void =>
    store.set({ stepSize: clamp(Math.round(typed) || 1, 1, LIMITS.counter) });
  return (
    <section class="transport card" aria-label="Controls" data-phase={phase}>
      <Timeline />
      <fieldset class="cluster" disabled={phase === 'broken'}>
        <Button
          icon="play"
          label="Start"
          words="wide"
          class={phase === 'running' ? 'lit' : 'primary'}
          onClick={() => transport.start()}
        />
        <Button
          icon="pause"
          label="Pause"
          words="wide"
          class={phase === 'paused' ? 'lit' : ''}
          onClick={() => transport.pause()}
        />
        <Button icon="step" label="Step" words="always" onClick={() => transport.step()} />
        {!forStudent && (
          <input
            type="number"
            class="step-size"
            aria-label="How far to go at once"
            title="Ticks in a step"
            min={1}
            defaultValue={stepSize}
            onInput={(event) => setStepSize(event.currentTarget.valueAsNumber)}
          />
        )}
        <Button icon="reset" label="Reset" words="always" onClick={() => transport.reset()} />
        <select
          aria-label="Rate"
          title="Ticks a second"
          value={rate}
          onChange={(event) => transport.setRate(Number(event.currentTarget.value))}
        >
          {[...new Set([...RATES, rate])]
            .sort((a, b) => a - b)
            .map((each) => (
              <option key={each} value={each}>
                {each}/s
              </option>
            ))}
        </select>
      </fieldset>
      {forStudent ? <RunFields /> : <Resolvers />}
    </section>
  );
}
