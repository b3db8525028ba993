import type { PSimulator } from '../../../model/simulator.ts';
import type { Registry } from '../../../scenario/registry.ts';
import { toYaml } from '../../../scenario/write.ts';
import { type Link, linkTo, readLink } from '../../../storage/link.ts';
import { textUnderRules } from '../../../storage/old-text.ts';
import { latestScenario } from '../../../storage/replay.ts';
import { resume } from '../../../storage/resume.ts';
import { readSave, type Save } from '../../../storage/save.ts';
import { knowledgeFrom, Timeline } from './timeline.ts';

export { saveRun } from '../../../storage/save.ts';

export interface Opened {
  readonly timeline: Timeline;
  readonly text: string;
}

function opened(run: Link | Save, timeline: Timeline, { resolvers }: Registry): Opened {
  return { timeline, text: textUnderRules(run, resolvers) ?? toYaml(latestScenario(timeline.replay)) };
}

export function openSave(bytes: Uint8Array, file: string, registry: Registry): Opened {
  const save = readSave(bytes, file);
  const { resolvers, howToGiveOwn } = registry;
  const start = resume(save, { file, resolvers, howToGiveOwn }).snapshot();
  const { origin, history, state } = start;
  return opened(save, new Timeline({ origin, history, tick: state.tick }, registry, knowledgeFrom([start])), registry);
}

export function openLink(address: string, registry: Registry): Opened {
  const link = readLink(address);
  return opened(link, new Timeline(link, registry), registry);
}

export function share(simulator: PSimulator, text: string): { link: string; tick: number; hash: string } {
  return { link: linkTo(simulator, text), tick: simulator.ticks, hash: simulator.hash() };
}
