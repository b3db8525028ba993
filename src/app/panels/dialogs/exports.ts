import { painted } from '../../../view/brush.ts';
import { download } from '../common/download.ts';
import type { ShownPage } from '../context.ts';

function nameAtTick({ store }: ShownPage, ending: string): string {
  const { project, status } = store.state;
  return `${project.name}-${status.tick}.${ending}`;
}

export function exportYaml({ project: { now } }: ShownPage): void {
  download(`${now.name}.yaml`, now.text);
}

export async function exportCensus(page: ShownPage): Promise<void> {
  download(nameAtTick(page, 'csv'), await page.client.call((host) => host.census()));
}

export async function exportRun(page: ShownPage): Promise<void> {
  download(nameAtTick(page, 'phish'), await page.client.call((host) => host.save(page.project.now.text)));
}

/** The tanks as they are shown, side by side. */
export function exportPicture(page: ShownPage): void {
  const canvases = page.views.all.flatMap((view) => view.capture() ?? []);
  const [{ width, height }] = canvases;
  const picture = painted(width * canvases.length, height, (brush) => {
    for (const [nth, canvas] of canvases.entries()) brush.drawImage(canvas, nth * width, 0);
  });
  picture.toBlob((png) => png && download(nameAtTick(page, 'png'), png));
}
