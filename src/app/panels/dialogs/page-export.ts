import { InputError } from '../../../input/errors.ts';
import { writePage } from '../../../storage/page-file.ts';
import { takesPartIn } from '../../../storage/replay.ts';
import { MEND_FIRST } from '../../actions/rewriting.ts';
import type { Page } from '../../page.ts';
import { ownNames } from '../../project/project.ts';
import { download } from '../common/download.ts';
import { appScript } from './app-script.ts';

export interface PageChoices {
  /** The run as it stands, and not just its scenario. */
  readonly withRun: boolean;
  readonly withCode: boolean;
}

/** The user's own resolvers that the scenario, or the run, cannot do without. */
export function neededCode({ store, client }: Page, withRun: boolean): string[] {
  const { project, scenario } = store.state;
  const runs = [
    ...(scenario ? [{ origin: scenario, history: [] }] : []),
    ...client.record.replays.slice(0, withRun ? 1 : 0),
  ];
  return ownNames(project).filter((name) => runs.some((run) => takesPartIn(run, [name])));
}

/** Downloads the project as one HTML file, and says what it is. */
export async function exportPage(page: Page, { withRun, withCode }: PageChoices): Promise<string> {
  const { store, client, queue } = page;
  const app = await appScript();
  await queue.flush();
  const { project, scenario, problems } = store.state;
  if (!scenario || problems.length > 0) throw new InputError(MEND_FIRST);
  const { name, text, plan, own } = project;
  const contents = { name, text, plan, needs: neededCode(page, withRun), code: withCode ? [...own] : [] };
  const link = async (): Promise<string> => (await client.call((host) => host.share(text))).link;
  const run = withRun ? { save: await client.call((host) => host.save(text)), link } : undefined;
  const { bytes, replays } = await writePage(app, scenario.name, contents, run);
  download(`${name}.html`, bytes);
  const replay = ' The run is too large to hold, so the file replays it as it opens.';
  return `Made ${name}.html, of ${(bytes.length / 1e6).toFixed(1)} MB.${replays ? replay : ''}`;
}
