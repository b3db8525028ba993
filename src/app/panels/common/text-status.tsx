import type { VNode } from 'preact';
import type { Problem } from '../../../input/errors.ts';
import { usePage, useStore } from '../context.ts';

export function Problems({
  problems,
  kind = 'problems',
}: {
  readonly problems: readonly Problem[];
  readonly kind?: 'problems' | 'notes';
}): VNode {
  const distinct = [...new Map(problems.map((problem) => [`${problem.line} ${problem.message}`, problem])).values()];
  return (
    <ul class={kind}>
      {distinct.slice(0, 3).map(({ line, message }) => (
        <li key={`${line} ${message}`}>
          {line > 0 && <strong>Line {line}: </strong>}
          {message}
        </li>
      ))}
      {distinct.length > 3 && <li>And {distinct.length - 3} more.</li>}
    </ul>
  );
}

/** Says how the scenario file stands to the running tank. */
export function TextStatus(): VNode {
  const { editing } = usePage();
  const running = useStore((state) => state.scenario !== undefined);
  const problems = useStore((state) => state.problems);
  const pending = useStore((state) => state.status.pending.join(', '));
  const outOfStep = useStore((state) => state.status.outOfStep);
  const notes = useStore((state) => JSON.stringify(state.status.notes));
  const forStudent = useStore(({ view }) => view === 'student');
  let tone = '';
  let content = (
    <p>Traits, zones and the resolver apply from the next tick. Population, tank and seed apply on Reset.</p>
  );
  if (problems.length > 0) {
    tone = 'bad';
    content = (
      <>
        <Problems problems={problems} />
        {running && <p>The tank goes on as it was.</p>}
      </>
    );
  } else if (pending) {
    tone = 'waiting';
    content = (
      <p>{forStudent ? 'Press Reset to start again with these settings.' : `Waiting for Reset: ${pending}.`}</p>
    );
  } else if (outOfStep) {
    tone = 'waiting';
    content = (
      <p>
        At this tick the tank has other traits, zones or settings.{' '}
        <button type="button" onClick={() => editing.applyNow()}>
          Apply these now
        </button>
      </p>
    );
  }
  return (
    <div class={`text-status ${tone}`} role="status">
      {content}
      {problems.length === 0 && notes !== '[]' && <Problems problems={JSON.parse(notes)} kind="notes" />}
    </div>
  );
}
