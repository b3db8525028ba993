/** For each species that some rows are of, in the order in which they first come: the places of its rows in the list. */
export function placesBySpecies(rows: Int32Array, species: Int32Array): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (let place = 0; place < rows.length; place++) {
    const known = places.get(species[rows[place]]);
    if (known) known.push(place);
    else places.set(species[rows[place]], [place]);
  }
  return places;
}

/** The items at some places of a list. */
export function itemsAt(list: Int32Array, places: readonly number[]): Int32Array {
  const items = new Int32Array(places.length);
  for (let i = 0; i < places.length; i++) items[i] = list[places[i]];
  return items;
}
