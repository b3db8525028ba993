const files = import.meta.glob<string>('../../species/*.yaml', { query: '?raw', import: 'default', eager: true });

/** The text of each scenario in `species/`, by its file's name without `.yaml`. */
export const BUNDLED: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ''), text]),
);

export { DEFAULT_SCENARIO } from './default.ts';
