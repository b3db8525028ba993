// Edits to the zones of a YAML text, which keep its comments.
import { type Document, Scalar, type YAMLMap } from 'yaml';
import { parseYaml } from '../input/yaml.ts';
import { setValue } from './edit.ts';
import { descend, nodeOf, print, sourceOf } from './yaml-document.ts';

/** Adds a zone, on a line of its own. */
export function addZone(text: string, name: string, zone: object): string {
  const document: Document = parseYaml(sourceOf(text));
  const zones = descend(document.contents as YAMLMap, 'zones');
  if (zones.items.length === 0) zones.flow = false;
  zones.add({ key: new Scalar(name), value: nodeOf(document, zone, true) });
  return print(document);
}

/** With the last zone, `zones` goes too. */
export const removeZone = (text: string, name: string, isLast: boolean): string =>
  setValue(text, isLast ? ['zones'] : ['zones', name], undefined);
