/** Past these, input is refused or a run stops, each with a message. `docs/limits.md` lists them. */
export const LIMITS = {
  /** Bytes in a scenario, board or plan. */
  textBytes: 8_000_000,
  /** Bytes in a saved run. */
  saveBytes: 1_500_000_000,
  /** Bytes in a link, once unpacked. */
  linkBytes: 16_000_000,
  /** Bytes in an exported page. */
  pageBytes: 3_000_000,
  /** Animals alive at once in the page. */
  pageAnimals: 1_000_000,
  /** Levels of nesting in YAML. */
  nesting: 32,
  /** Values that YAML aliases may add by being expanded. */
  aliasedValues: 200_000,
  /** Characters in a scenario's notes, and in its subject. */
  notesLength: 20_000,
  subjectLength: 60,
  species: 1000,
  /** Animals alive at once. */
  animals: 10_000_000,
  /** Ticks, and ids handed out, in one run: both are 32-bit integers. */
  counter: 2_000_000_000,
  /** Times that an animal may cross the tank in one tick. */
  crossings: 100,
  contacts: 10_000_000,
  /** Pairs of animals in sight, or within reach, of each other in one tick. */
  sightings: 200_000_000,
  /** Characters in a formula. */
  formulaLength: 2000,
  /** Brackets, signs and operators inside each other. */
  formulaDepth: 64,
  /** Of each of these in a scenario. A variable that several species have counts once. */
  parameters: 200,
  measures: 200,
  variables: 100,
  /** Numeric genes and alleles, counted likewise. */
  genes: 200,
  /** Young at one birth. */
  litter: 10_000,
  tintColors: 8,
  /** Of one species, or one resolver. */
  rules: 200,
  scheduleEntries: 10_000,
  /** Distances that one `near` may measure in a step. Neighbours that are well within a long range need none. */
  nearTests: 1_000_000_000,
  /** Candidates that one species' mothers may weigh, one by one, in a tick. */
  matePairs: 100_000_000,
  planktonPatches: 4_000_000,
  zones: 5000,
  /** Of one polygon, and of all the zones together. A circle counts as one. */
  polygonCorners: 2000,
  corners: 50_000,
  /** Times that a zone may go round a wrapped tank. */
  zoneLaps: 4,
  /** Combinations of values in a sweep. */
  points: 1_000_000,
  runs: 10_000_000,
  /** Any length, speed, strength or amount of food. */
  magnitude: 1e12,
} as const;

/** A count as people read it: 10,000. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}
