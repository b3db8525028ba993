// Runs with what came in release 0.2. Each is given as text, which its link and its save then carry.

const formulas = `# Parameters, variables, rules, meetings, measures and a schedule.
name: Sick bay
parameters:
  contagion: { value: 0.5, min: 0, max: 1, step: 0.05, description: The chance that a meeting passes it on }
  fishing: false
tank: { width: 160, height: 120, edges: wrap }
plankton: { patch: 40, regrowth: "0.3 * (1 + sin(tick / 10))" }
resolver:
  use: rules
  rules:
    - { between: [Sick, Well], chance: contagion * b.frailty, a: { set: { passed: a.passed + 1 } }, b: { become: Sick } }
species:
  Well: &fish
    population: 24
    radius: 4
    speed: 1 + 2 * exp(-age / 50)
    eats: [plankton]
    variables: { frailty: "uniform(0.5, 1)", passed: 0 }
    start: { x: "normal(width / 2, 30)" }
    rules:
      - { when: "fishing and near(Well, 20) > 1", chance: 0.01, die: fished }
  Sick:
    <<: *fish
    population: 3
    rules:
      - { when: since >= 40, become: Well }
measures:
  spread: sum(Sick, passed)
  landed: deaths(Well, fished)
schedule:
  - { at: 20, every: 50, set: { contagion: "uniform(0.2, 0.8)" } }
  - { at: 100, resolver: elastic }
  - { button: Outbreak, stock: { Sick: 4 } }
stop: count(Well) + count(Sick) = 0
`;

const genes = `# Numeric genes, alleles, mates, litters and a tint.
name: Guppies
tank: { width: 160, height: 120 }
resolver: { use: forage, catch: 0.1 + 0.4 * prey.gold }
species:
  Guppy:
    population: 24
    radius: size
    eats: []
    lifeSpan: 70
    mixedStart: true
    genes:
      size: { start: "uniform(2, 5)", mutation: 0.3, min: 1, max: 6 }
      hue: { alleles: { gold: 0.4, blue: 0.6 }, mutation: 0.02 }
    tint: { by: gold, colors: [blue, white, orange] }
    birthChance: 0.06 * (1 - count(Guppy) / 40)
    litter: 1.5
    mate: { within: 60, weight: 1 + other.size }
  Pike: { population: 1, speed: 2, eats: [Guppy] }
measures:
  meanSize: mean(Guppy, size)
`;

const habitat = `# Zones of each shape, a current and notes.
name: Cove
subject: Habitat
tank:
  width: 240
  height: 180
  current: { x: 0.6 * sin(tick / 15), y: (x - 120) / 400 }
resolver: forage
zones:
  Rock: { circle: [60, 60, 20], blocks: all }
  Coral: { polygon: [[140, 110], [200, 100], [190, 160], [165, 130]], blocks: [Pike] }
  Nursery: { rectangle: [10, 110, 70, 60] }
species:
  Guppy:
    population: 24
    radius: 3
    eats: []
    drift: 1 - inside(Coral)
    start: { zone: Nursery }
    sight: 40
    blindAngle: 90
    align: 0.2
    turnLimit: 20
    wobble: 5
    urge: { x: (170 - x) / 200, y: (120 - y) / 200 }
  Pike: { population: 2, radius: 6, speed: 2, eats: [Guppy], hunt: 0.3 }
measures:
  hiding: mean(Guppy, inside(Coral))
notes: |
  # Où sont les poissons?

  The **coral** keeps pike out: see \`hiding\`. </script> is only text.

  - Move the rock.
`;

export const NEW_CASES = {
  formulas: {
    scenario: formulas,
    changes: {
      10: (tank) => tank.setParameter('fishing', true),
      30: (tank) => tank.press('Outbreak'),
      40: (tank) => tank.setParameter('contagion', 0.9),
    },
  },
  genes: { scenario: genes, changes: { 25: (tank) => tank.setSpecies('Guppy', { litter: 2 }) } },
  habitat: {
    scenario: habitat,
    changes: {
      15: (tank) => tank.setZone('Ledge', { rectangle: [90, 100, 20, 80], blocks: 'all' }),
      30: (tank) => tank.setZone('Rock', { circle: [70, 130, 25], blocks: 'all' }),
      45: (tank) => tank.removeZone('Ledge'),
    },
  },
};
