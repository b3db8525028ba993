import { BATCH, type Program } from '../../formula/evaluator.ts';
import { eachRow, gatherReals } from '../../model/formulas/animal-readers.ts';
import { sharedReader } from '../../model/formulas/readers.ts';
import type { Expression, PatchValue, Reference, ReferenceTo } from '../../model/formulas/references.ts';
import { stamperOf } from '../../model/formulas/steady.ts';
import { sum } from '../../model/formulas/summaries.ts';
import type { Plankton } from './living/plankton.ts';
import { neighbourCount } from './neighbour-count.ts';
import type { Uses } from './parts.ts';

type Parts = Uses<
  'clock' | 'table' | 'species' | 'parameters' | 'formulas' | 'edges' | 'habitat' | 'current' | 'velocities'
>;

function patchReader({ stock, patches }: Plankton, name: PatchValue): Program {
  if (name === 'x') return eachRow('first', (patch) => patches.centreX(patch));
  if (name === 'y') return eachRow('first', (patch) => patches.centreY(patch));
  if (name === 'area') return sharedReader(() => patches.width * patches.height);
  return ({ count, first }, out) => gatherReals(stock, first, count, out);
}

/** Works out its values for all patches again only after a parameter that it reads has changed. */
function steadyReader({ formulas, parameters }: Parts, { patches }: Plankton, value: Expression): Program {
  const { evaluator } = formulas.readers;
  const program = evaluator.compile(value);
  const stamper = stamperOf(value, parameters);
  let kept: { stamp?: string; values: Float64Array } | undefined;
  return ({ count, first }, out) => {
    const stamp = stamper?.();
    if (!kept || kept.stamp !== stamp) kept = { stamp, values: evaluator.valuesOf(program, patches.all) };
    gatherReals(kept.values, first, count, out);
  };
}

function insideReader(
  parts: Parts,
  plankton: Plankton | undefined,
  { zone, of, party }: ReferenceTo<'inside'>,
): Program {
  const { table, edges, habitat, current } = parts;
  const shape = habitat.shapeOf(zone);
  if (of === 'patch' && plankton) {
    const { patches } = plankton;
    return eachRow(party, (patch) => Number(shape.containsIn(edges, patches.centreX(patch), patches.centreY(patch))));
  }
  return (cases, out) => {
    const { x, y } = of === 'place' ? current.places : table.columns;
    const rows = cases[party];
    for (let i = 0; i < cases.count; i++) out[i] = shape.containsIn(edges, x[rows[i]], y[rows[i]]) ? 1 : 0;
  };
}

/** What formulas can read only in water. In a tank without plankton, there is 0 of it. */
export function readerOf(parts: Parts, plankton: Plankton | undefined, reference: Reference): Program | undefined {
  const { table, species, formulas, edges, current, velocities } = parts;
  if (reference.kind === 'near') return neighbourCount(parts, reference);
  if (reference.kind === 'inside') return insideReader(parts, plankton, reference);
  if (reference.kind === 'steady') return plankton && steadyReader(parts, plankton, reference.value);
  if (reference.kind === 'place') {
    const { name } = reference;
    // Its rows ascend, so they are nearly always one stretch, which can be copied whole.
    return ({ count, first }, out) => {
      const values = current.places[name];
      if (first[count - 1] - first[0] === count - 1) out.set(values.subarray(first[0], first[0] + count));
      else gatherReals(values, first, count, out);
    };
  }
  // In a formula, a ballistic body's speed is how fast it is going.
  if (
    reference.kind === 'trait' &&
    reference.name === 'speed' &&
    species.all.some(({ mover }) => mover === 'ballistic')
  ) {
    return eachRow(reference.party, (row) => velocities.speedOf(row));
  }
  if (reference.kind === 'patch') return plankton && patchReader(plankton, reference.name);
  if (reference.kind === 'tank') {
    const { name } = reference;
    if (name === 'width' || name === 'height') return sharedReader(() => edges[name]);
    if (name === 'totalPlankton')
      return sharedReader(formulas.readers.onceALook(() => (plankton ? sum(plankton.stock) : 0)));
  }
  if (reference.kind !== 'animal' || reference.name !== 'plankton') return undefined;
  if (!plankton) return sharedReader(() => 0);
  const { stock, patches } = plankton;
  const patchOf = new Int32Array(BATCH);
  return (cases, out) => {
    patches.locate(table.columns, cases[reference.party], cases.count, patchOf);
    gatherReals(stock, patchOf, cases.count, out);
  };
}
