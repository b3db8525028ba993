import { dirname, parse, resolve } from 'node:path';
import { checkAxes, decodeTable, readDraftPlan } from '../../../experiment/plan.ts';
import { decodeText } from '../../../input/decode.ts';
import { InputError } from '../../../input/errors.ts';
import { BUNDLED } from '../../../scenario/bundled.ts';
import { setValue } from '../../../scenario/edit.ts';
import { type Input, readFile } from '../../input.ts';

/** A plan's text, made to need no other file. `name` is that of the page's own scenario. */
export async function planFor({ file, bytes }: Input, name: string): Promise<string> {
  let text = decodeText(bytes, file).replace(/\r\n?/g, '\n');
  const plan = readDraftPlan(text, file);
  checkAxes(plan);
  const { scenario, table } = plan;
  // A plan that names none runs the open scenario, with whatever the flags and the reader have changed.
  if (scenario !== undefined && parse(scenario).name.toLowerCase() === name.toLowerCase())
    text = setValue(text, ['scenario'], undefined);
  else if (scenario !== undefined && !BUNDLED.has(scenario))
    throw new InputError(`the page will not hold ${scenario}; remove "scenario:", and the plan runs ${name}`, file);
  if (!table || !('file' in table)) return text;
  const points = await readFile(resolve(dirname(file), table.file));
  const lines = `${decodeTable(points.bytes, points.file).replace(/\r\n?/g, '\n').trimEnd()}\n`;
  return setValue(text, ['design'], { table: lines });
}
