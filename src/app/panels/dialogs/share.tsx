import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../input/errors.ts';
import { formatCount } from '../../../input/limits.ts';
import { ownNames } from '../../project/project.ts';
import { takesPart } from '../../running/records.ts';
import { usePage } from '../context.ts';
import { CopyButton } from './copy-button.tsx';
import { PageForm } from './page-form.tsx';
import { reachOf } from './reach.ts';

/** Some mail and chat programs cut links that are longer than this. */
const LONG_LINK = 8000;

const WARNINGS = {
  network: 'A link to this page works only on your own network.',
  computer: 'A link to this page works only on this computer.',
  nobody: 'This page has no address that a link could take anyone else to.',
};

export function Share(): VNode {
  const { project, client, queue } = usePage();
  const [shared, setShared] = useState<{ link: string; tick: number; hash: string }>();
  const [message, setMessage] = useState('');
  useEffect(() => {
    queue
      .flush()
      .then(() => client.call((host) => host.share(project.now.text)))
      .then(setShared, (error) => setMessage(messageOf(error)));
  }, []);
  const reach = reachOf(location.href, origin);
  // A file's path is of no use to others, and may hold the user's name.
  const address = (reach === 'nobody' ? '' : location.href.split('#')[0]) + shared?.link;
  return (
    <div class="content">
      {reach !== 'anyone' && (
        <>
          <p>
            <strong>{WARNINGS[reach]}</strong> Send one file instead. It opens in a browser, and needs no network.
          </p>
          <PageForm run />
        </>
      )}
      {shared && (
        <>
          {reach !== 'anyone' && <h3>For someone who has Phish Tank</h3>}
          <p>
            The link holds the scenario, the seed and all that you did, and replays them exactly, up to tick{' '}
            {formatCount(shared.tick)}.{reach !== 'anyone' && ' They can paste it into Open.'}
          </p>
          <div class="cluster">
            <input readOnly aria-label="Link" value={address} onFocus={(event) => event.currentTarget.select()} />
            <CopyButton text={address} primary={reach === 'anyone'} tell={setMessage} />
          </div>
          <p class="hint">
            Whoever opens it is told if they do not arrive at the state hash <code>{shared.hash}</code>.
          </p>
          {takesPart(client.record, ownNames(project.now)) && (
            <p class="hint">A link never carries code, so send your resolver's file with it.</p>
          )}
          {address.length > LONG_LINK && <p class="hint">This link is long. If it gets cut, send a file instead.</p>}
        </>
      )}
      <p role="status">{message}</p>
    </div>
  );
}
