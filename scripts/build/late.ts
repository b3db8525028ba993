import { posix, resolve } from 'node:path';
import { uneval } from 'devalue';
import { normalizePath, type Plugin, type Rolldown, runnerImport } from 'vite';

// The run's worker starts the default scenario with less code than any other needs. In the source, and in every
// other build, the imports below are ordinary ones. `RunHost` loads its reader before it does anything that needs them.

const inSource = (path: string): string => normalizePath(resolve('src', path));
const [WORKER, READER, READ_ALREADY] = ['index.ts', 'reader.ts', 'default-run.ts'].map((file) =>
  inSource(`app/running/worker/${file}`),
);

interface LateImport {
  readonly by: string;
  readonly of: string;
  readonly functions?: readonly string[];
  /** Objects, each with as much as is read of it at the start. */
  readonly objects?: Readonly<Record<string, object>>;
}

/** The imports that arrive with the reader. */
const LATE: readonly LateImport[] = [
  { by: 'scenario/registry.ts', of: './check.ts', functions: ['checkScenario'] },
  { by: 'formula/parse.ts', of: './slips.ts', functions: ['notAnOperator', 'notAValue', 'oneNumberOrTwo'] },
  {
    by: 'model/formulas/name-scope.ts',
    of: './unknown-names.ts',
    functions: ['onlyParameters', 'unknownFunction', 'unknownValue', 'whose'],
  },
  { by: 'worlds/index.ts', of: './grid/index.ts', objects: { grid: { name: 'grid' } } },
  { by: 'worlds/index.ts', of: './streets/index.ts', objects: { streets: { name: 'streets' } } },
  { by: 'worlds/water/index.ts', of: './check.ts', functions: ['check'] },
  { by: 'worlds/water/index.ts', of: './notes.ts', functions: ['notes'] },
  { by: 'worlds/water/index.ts', of: './phi-file.ts', objects: { phiFormat: {} } },
  {
    by: 'worlds/water/resolving/resolver-placement.ts',
    of: '../../../input/scalars.ts',
    functions: ['readScalar', 'Slip'],
  },
];

/** A field's description is for the forms and the reference, which are not in the worker. */
const DESCRIPTION = /\.describe\(\s*(['"]).*\1,?\s*\)(?=[,;]?$)/gm;

const STAND_IN = '\0late:';

/** A module with the same names, which `fill` gives their meaning. */
function standIn({ functions = [], objects = {} }: LateImport): string {
  const parts = [
    ...functions.map((name) => [`let ${name} = (...given) => real.${name}(...given)`, `${name} = real.${name}`]),
    ...Object.entries(objects).map(([name, early]) => [
      `const ${name} = ${uneval(early)}`,
      `Object.assign(${name}, real.${name})`,
    ]),
  ];
  return `let real;
    ${parts.map(([declaration]) => `export ${declaration};`).join('\n')}
    export function fill(module) { real = module; ${parts.map(([, filling]) => filling).join('; ')}; }`;
}

const FILLING = LATE.map(
  ({ by, of }, nth) => `import { fill as fill${nth} } from ${JSON.stringify(STAND_IN + nth)};
    import * as real${nth} from ${JSON.stringify(posix.join(inSource(by), '..', of))};
    fill${nth}(real${nth});`,
).join('\n');

/** Keeps what the first fish do not need out of the first script of the run's worker. */
export function late(): Plugin {
  let applies = false;
  const unmet = new Set(LATE);
  return {
    name: 'late',
    enforce: 'pre',
    options({ input }): void {
      applies = normalizePath(String(input)) === WORKER;
    },
    resolveId(source, importer): string | undefined {
      if (source.startsWith(STAND_IN)) return source;
      const nth = applies ? LATE.findIndex(({ by, of }) => of === source && inSource(by) === importer) : -1;
      unmet.delete(LATE[nth]);
      return nth < 0 ? undefined : STAND_IN + nth;
    },
    async load(id): Promise<string | undefined> {
      if (id.startsWith(STAND_IN)) return standIn(LATE[Number(id.slice(STAND_IN.length))]);
      if (id !== READ_ALREADY) return undefined;
      const { module } = await runnerImport<object>(id, { logLevel: 'error' });
      return Object.entries(module)
        .map(([name, value]) => `export const ${name} = ${uneval(value)};`)
        .join('\n');
    },
    transform: {
      filter: { id: /(reader|schema|fields)\.ts$/ },
      handler(code, id): { code: string; map: null } | undefined {
        if (!applies) return undefined;
        return { code: id === READER ? `${code}\n${FILLING}` : code.replace(DESCRIPTION, ''), map: null };
      },
    },
    // The worker's own script asks for all of its first chunks at once, which saves a round trip.
    generateBundle(_, bundle): void {
      for (const chunk of applies ? Object.values(bundle) : []) {
        if (chunk.type !== 'chunk' || !chunk.isEntry) continue;
        const further = chunk.imports.flatMap((name) => (bundle[name] as Rolldown.OutputChunk).imports);
        chunk.code += further.map((name) => `\nimport './${posix.basename(name)}';`).join('');
      }
    },
    buildEnd(error): void {
      for (const { by, of } of applies && !error ? unmet : []) this.error(`${by} no longer imports ${of}`);
    },
  };
}
