import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../input/errors.ts';
import { formatCount } from '../../../input/limits.ts';
import { usePage, useStore } from '../context.ts';
import { exportPage, neededCode } from './page-export.ts';
import './dialogs.css';

/** The choices for an exported page, and its button. `run` is whether the run is chosen at first. */
export function PageForm({ run }: { readonly run: boolean }): VNode {
  const page = usePage();
  const tick = useStore(({ status }) => status.tick);
  const hasCode = useStore(({ project }) => project.own.length > 0);
  const [withRun, setWithRun] = useState(run && tick > 0);
  const [withCode, setWithCode] = useState(false);
  const [busy, setBusy] = useState(false);
  const [message, setMessage] = useState('');
  const needs = neededCode(page, withRun);
  const make = async (): Promise<void> => {
    setBusy(true);
    setMessage('Making the file…');
    setMessage(await exportPage(page, { withRun, withCode }).catch(messageOf));
    setBusy(false);
  };
  return (
    <>
      {tick > 0 && (
        <fieldset class="options">
          <legend>The file opens</legend>
          <label>
            <input type="radio" name="opens" checked={!withRun} onChange={() => setWithRun(false)} />
            At the start of the scenario
          </label>
          <label>
            <input type="radio" name="opens" checked={withRun} onChange={() => setWithRun(true)} />
            On this run, at tick {formatCount(tick)}
          </label>
        </fieldset>
      )}
      {hasCode && (
        <div class="options">
          <label>
            <input type="checkbox" checked={withCode} onChange={() => setWithCode(!withCode)} />
            Carry my resolver's code
          </label>
          <p class="hint">
            {needs.length > 0 && !withCode
              ? `This needs the code of ${needs.join(' and ')}, and will not run without it.`
              : 'Whoever opens the file is asked before any code runs.'}
          </p>
        </div>
      )}
      <div class="cluster">
        <button type="button" class="primary" aria-disabled={busy} onClick={() => busy || make()}>
          Download the file
        </button>
        <p role="status">{message}</p>
      </div>
    </>
  );
}

export function PageExport(): VNode {
  return (
    <div class="content">
      <p>
        One HTML file holds this scenario and the whole of Phish Tank. Mail it, or put it on a course site. It opens in
        a browser, and needs no network.
      </p>
      <PageForm run={false} />
    </div>
  );
}
