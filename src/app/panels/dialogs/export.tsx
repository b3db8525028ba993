import type { VNode } from 'preact';
import { messageOf } from '../../../input/errors.ts';
import { type ShownPage, usePage, useStore } from '../context.ts';
import { exportCensus, exportPicture, exportRun, exportYaml } from './exports.ts';

const EXPORTS = [
  { title: 'Scenario (YAML)', about: 'The text in the editor, with its comments.', run: exportYaml },
  { title: 'Census (CSV)', about: "Each species' count, tick by tick, for a spreadsheet.", run: exportCensus },
  { title: 'Picture (PNG)', about: 'The tank as it looks now.', run: exportPicture },
  {
    title: 'Saved run (.phish)',
    about: 'Everything, to go on from here in the page or on the command line.',
    run: exportRun,
  },
];

export function Export(): VNode {
  const page = usePage();
  const running = useStore((state) => state.scenario !== undefined);
  const choose = async (run: (page: ShownPage) => unknown): Promise<void> => {
    page.store.set({ dialog: undefined });
    await page.queue.flush();
    try {
      await run(page);
    } catch (error) {
      page.store.complain(messageOf(error));
    }
  };
  return (
    <div class="content choices">
      <button type="button" disabled={!running} onClick={() => page.store.set({ dialog: 'page' })}>
        <strong>One file for a class (HTML)</strong>
        <span>This tank and the whole app. It opens in a browser, with no network.</span>
      </button>
      {EXPORTS.map(({ title, about, run }) => (
        <button key={title} type="button" disabled={!running && run !== exportYaml} onClick={() => choose(run)}>
          <strong>{title}</strong>
          <span>{about}</span>
        </button>
      ))}
    </div>
  );
}
