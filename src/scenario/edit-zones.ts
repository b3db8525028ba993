// Edits to the zones of a YAML text, which keep its comments.
import { Scalar, type YAMLMap } from 'yaml';
import { setValue } from './edit.ts';
import { descend, documentIn, nodeOf, print } from './yaml-document.ts';

/** Adds a zone, on a line of its own. */
export function addZone(text: string, name: string, zone: object): string {
  const document = documentIn(text);
  const zones = descend(document.contents as YAMLMap, 'zones');
  if (zones.items.length === 0) zones.flow = false;
  zones.add({ key: new Scalar(name), value: nodeOf(document, zone, true) });
  return print(document);
}

/** With the last zone, `zones` goes too. */
export const removeZone = (text: string, name: string, isLast: boolean): string =>
  setValue(text, isLast ? ['zones'] : ['zones', name], undefined);
