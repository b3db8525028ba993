import type { TankEvent } from '../model/events.ts';
import type { PSimulator } from '../model/simulator.ts';
import { cell } from '../scenario/csv.ts';
import { FileSink, type Sink } from './output.ts';

/** The same few names fill millions of rows, so each is escaped once. */
function cachedCell(): (text: string) => string {
  const cells = new Map<string, string>();
  return (text) => cells.get(text) ?? (cells.set(text, cell(text)).get(text) as string);
}

export function logEvents(simulator: PSimulator, sink: Sink): void {
  const text = cachedCell();
  sink.write('tick,event,id,species,otherId,otherSpecies\n');
  simulator.listen(
    ({ tick, event, id, species, otherId = '', otherSpecies = '' }) =>
      sink.write(`${tick},${text(event)},${id},${text(species)},${otherId},${text(otherSpecies)}\n`),
    { contact: true },
  );
}

export function writeAnimals(simulator: PSimulator, path: string): void {
  const text = cachedCell();
  const sink = new FileSink(path);
  sink.write('id,species,x,y,heading,speed,food,age\n');
  for (const { id, species, x, y, heading, speed, food, age } of simulator.records()) {
    sink.write(`${id},${text(species)},${x},${y},${heading},${speed},${food},${age}\n`);
  }
  sink.close();
}

function sentence({ event, fatal, id, species, otherId, otherSpecies, x, y }: TankEvent): string {
  const other = `${otherSpecies} ${otherId}`;
  const place = `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;
  const phrases: Record<string, string> = {
    moved: `moves to ${place}`,
    contact: `meets ${other} at ${place}`,
    born: `is born to ${other} at ${place}`,
  };
  const by = otherId === undefined ? '' : ` by ${other}`;
  const phrase = fatal ? `dies at ${place}: ${event}${by}` : (phrases[event] ?? `is ${event}${by} at ${place}`);
  return `${species} ${id} ${phrase}`;
}

export function trace(simulator: PSimulator, sink: Sink): void {
  simulator.listen((event) => sink.write(`tick ${event.tick}: ${sentence(event)}\n`), { contact: true, moved: true });
}
