import { BUNDLED } from '../../../scenario/bundled.ts';
import { paintThumbnail } from '../../../view/thumbnail.ts';
import type { Environment } from '../../environment.ts';

const painted = new Map<string, HTMLCanvasElement>();

/**
 * Puts a scenario's picture in each element of a list that names one, as it comes into sight. The scenarios are run in a
 * worker of their own, so that neither the page nor its tank waits. Returns the function that stops that.
 */
export function showPictures(list: HTMLElement, environment: Environment): () => void {
  let worker: ReturnType<Environment['connect']> | undefined;
  let busy = false;
  /** In sight, and still without a picture. */
  const wanted = new Set<HTMLElement>();
  const work = async (): Promise<void> => {
    busy = true;
    for (const place of wanted) {
      const key = place.dataset.scenario as string;
      worker ??= environment.connect(() => worker?.end());
      const frame = await worker.call((host) => host.preview(BUNDLED.get(key) as string));
      painted.set(key, paintThumbnail(frame));
      place.append(painted.get(key) as HTMLCanvasElement);
      observer.unobserve(place);
      wanted.delete(place);
    }
    busy = false;
  };
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes)
        wanted[isIntersecting ? 'add' : 'delete'](target as HTMLElement);
      // Without its worker, the gallery is only without pictures.
      if (!busy) work().catch(() => {});
    },
    { root: list, rootMargin: '0px 0px 50%' },
  );
  for (const place of list.querySelectorAll<HTMLElement>('[data-scenario]')) {
    const picture = painted.get(place.dataset.scenario as string);
    if (picture) place.append(picture);
    else observer.observe(place);
  }
  return () => {
    observer.disconnect();
    worker?.end();
  };
}
