import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { fieldOf } from '../../../input/field.ts';
import { whole } from '../../../input/field-types.ts';
import { readScalar, Slip } from '../../../input/scalars.ts';
import { commonFields } from '../../../model/common-fields.ts';
import { usePage, useStore } from '../context.ts';
import { TextInput } from '../form/inputs.tsx';
import { useRefusal } from '../form/use-refusal.ts';

const TICK = fieldOf(whole());
const SEED = { ...fieldOf(commonFields.seed), optional: false };

/** The number stays in its box, since a lesson runs to the same tick again and again. */
function RunTo(): VNode {
  const { transport } = usePage();
  const box = useRef<HTMLInputElement>(null);
  const [refusal, attempt] = useRefusal();
  const go = (): void => {
    // Lessons write their ticks as 2,000, and no tick is a fraction.
    const typed = (box.current?.value ?? '').trim().replace(/[.,](?=\d{3}\b)/g, '');
    const tick = typed ? readScalar(typed, TICK) : new Slip('needs a number, such as 500');
    attempt(tick instanceof Slip ? `it ${tick.message}` : undefined);
    if (typeof tick === 'number') transport.runTo(tick);
  };
  // It is no form, since a sandboxed frame may forbid those.
  return (
    <div class="cluster run-field">
      <label>
        Run to tick
        <input
          ref={box}
          class="text-box"
          inputMode="numeric"
          enterKeyHint="go"
          autocomplete="off"
          aria-invalid={refusal !== undefined}
          onKeyDown={({ key }) => key === 'Enter' && go()}
        />
      </label>
      <button type="button" onClick={go}>
        Go
      </button>
      {refusal && <small role="alert">{refusal}</small>}
    </div>
  );
}

function Seed(): VNode {
  const { editing } = usePage();
  const seed = useStore(({ scenario }) => scenario?.seed);
  return (
    <div class="cluster run-field" title="The same seed gives the same run. Another one starts again.">
      <span aria-hidden="true">Seed</span>
      <TextInput label="Seed" field={SEED} value={seed} change={(value) => editing.restartWithSeed(value)} />
    </div>
  );
}

export function RunFields(): VNode {
  const broken = useStore(({ phase }) => phase === 'broken');
  return (
    <fieldset class="run-fields" disabled={broken}>
      <RunTo />
      <Seed />
    </fieldset>
  );
}
