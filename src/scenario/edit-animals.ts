// Edits to the hand-placed animals of a YAML text, which keep its comments.
import { type Document, isSeq, type YAMLMap, YAMLSeq } from 'yaml';
import type { Placement, Scenario } from '../model/scenario.ts';
import { setTrait, setValue } from './edit.ts';
import { documentIn, nodeOf, pairOf, print } from './yaml-document.ts';

function editAnimals(text: string, change: (animals: YAMLSeq, document: Document) => void): string {
  const document = documentIn(text);
  const root = document.contents as YAMLMap;
  const pair = pairOf(root, 'animals');
  const animals = isSeq(pair?.value) ? pair.value : new YAMLSeq();
  if (!pair) root.add(document.createPair('animals', animals));
  else if (pair.value !== animals) {
    if (String(pair.value ?? '') !== '') animals.add(pair.value);
    pair.value = animals;
  }
  if (animals.items.length === 0) animals.flow = false;
  change(animals, document);
  return print(document);
}

export function addAnimal(text: string, animal: Placement): string {
  return editAnimals(text, (animals, document) => animals.add(nodeOf(document, animal, true)));
}

export function removeAnimal(text: string, index: number): string {
  return editAnimals(text, (animals) => animals.items.splice(index, 1));
}

/** The same scenario, starting with no animals. */
export function withoutAnimals(text: string, { species }: Scenario): string {
  let emptied = setValue(setValue(text, ['animals'], undefined), ['board'], undefined);
  for (const [name, { population }] of species)
    if (population !== 0) emptied = setTrait(emptied, name, 'population', 0);
  return emptied;
}
