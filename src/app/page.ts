import { Coding } from './actions/coding.ts';
import { Editing } from './actions/editing.ts';
import { Forking } from './actions/forking.ts';
import { Loader } from './actions/loader.ts';
import { Opening } from './actions/opening.ts';
import type { Parts } from './actions/parts.ts';
import { Placing } from './actions/placing.ts';
import { ActionQueue } from './actions/queue.ts';
import { recoverWhenLost } from './actions/recovery.ts';
import { Steps } from './actions/steps.ts';
import { Transport } from './actions/transport.ts';
import type { Environment } from './environment.ts';
import { OpenProject } from './project/open-project.ts';
import { RunClient } from './running/run-client.ts';
import { Store } from './store.ts';

/** One tab's logic: its state, and all that the user can do. It knows nothing of how it is drawn. */
export interface Page extends Parts {
  readonly opening: Opening;
  readonly editing: Editing;
  readonly coding: Coding;
  readonly transport: Transport;
  readonly forking: Forking;
  readonly placing: Placing;
}

export function createPage(environment: Environment): Page {
  const store = new Store();
  if (environment.contents !== undefined) store.set({ view: 'student' });
  const project = new OpenProject(store, environment);
  const client = new RunClient(store, environment);
  const loader = new Loader(store, client, environment);
  const [queue, steps] = [new ActionQueue(store), new Steps(store, project, client, loader)];
  const parts = { environment, store, project, client, loader, queue, steps };
  recoverWhenLost(parts);
  const stop = store.subscribe(() => {
    if (!store.state.drawn) return;
    stop();
    // The first edit will then not wait for it. A failure is told of when it is needed.
    client.call((host) => host.prepare()).catch(() => {});
  });
  if (project.holdsVersion1) queue.add(() => project.upgrade());
  return {
    ...parts,
    opening: new Opening(parts),
    editing: new Editing(parts),
    coding: new Coding(parts),
    transport: new Transport(parts),
    forking: new Forking(parts),
    placing: new Placing(parts),
  };
}
