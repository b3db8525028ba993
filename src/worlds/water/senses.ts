import { BATCH, type Program } from '../../formula/evaluator.ts';
import { eachRow, gatherReals } from '../../model/formulas/animal-readers.ts';
import { sharedReader } from '../../model/formulas/readers.ts';
import type { Expression, Party, PatchValue, Reference, ReferenceTo } from '../../model/formulas/references.ts';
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

function placeReader({ current }: Parts, axis: 'x' | 'y'): Program {
  // Its rows ascend, so they are nearly always one stretch, which can be copied whole.
  return ({ count, first }, out) => {
    const values = current.places[axis];
    if (first[count - 1] - first[0] === count - 1) out.set(values.subarray(first[0], first[0] + count));
    else gatherReals(values, first, count, out);
  };
}

/** The stock of the patch under each animal. */
function planktonReader({ table }: Parts, { stock, patches }: Plankton, party: Party): Program {
  const patchOf = new Int32Array(BATCH);
  return (cases, out) => {
    patches.locate(table.columns, cases[party], cases.count, patchOf);
    gatherReals(stock, patchOf, cases.count, out);
  };
}

/** What formulas can read only in water. In a tank without plankton, there is 0 of it. */
export function readerOf(parts: Parts, plankton: Plankton | undefined, reference: Reference): Program | undefined {
  const { species, formulas, edges, velocities } = parts;
  switch (reference.kind) {
    case 'near':
      return neighbourCount(parts, reference);
    case 'inside':
      return insideReader(parts, plankton, reference);
    case 'place':
      return placeReader(parts, reference.name);
    case 'patch':
      return plankton && patchReader(plankton, reference.name);
    case 'steady':
      return plankton && steadyReader(parts, plankton, reference.value);
    case 'animal':
      if (reference.name !== 'plankton') return undefined;
      return plankton ? planktonReader(parts, plankton, reference.party) : sharedReader(() => 0);
    case 'trait':
      // In a formula, a ballistic body's speed is how fast it is going.
      if (reference.name !== 'speed' || !species.all.some(({ mover }) => mover === 'ballistic')) return undefined;
      return eachRow(reference.party, (row) => velocities.speedOf(row));
    case 'tank': {
      const { name } = reference;
      if (name === 'width' || name === 'height') return sharedReader(() => edges[name]);
      if (name !== 'totalPlankton') return undefined;
      return sharedReader(formulas.readers.onceALook(() => (plankton ? sum(plankton.stock) : 0)));
    }
    default:
      return undefined;
  }
}
