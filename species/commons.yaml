name: Commons
description: Modest grazers thrive while families stay at home. Let them roam, and the greedy strip the pasture.
subject: Evolution
seed: 1
ticks: 6000
rate: 120

parameters:
  dispersal: { value: 0.4, min: 0.1, max: 3, step: 0.1, description: How fast the grazers roam }
  mutation: { value: 0.004, min: 0, max: 0.05, step: 0.002, description: The chance that a copy changes }

tank: { width: 900, height: 600, edges: wrap }
plankton:
  patch: 40
  capacity: 20
  regrowth: 0.02 + 0.06 * plankton * (1 - plankton / 20)
resolver: ghost

species:
  Grazer:
    population: 400
    color: "#8fd8ff"
    shape: round
    radius: 6
    genes:
      habit: { alleles: { modest: 0.8, greedy: 0.2 }, mutation: mutation }
    tint: { by: greedy > 0, colors: ["#8fd8ff", "#ff4530"] }
    speed: dispersal
    eats: [plankton]
    bite: if(greedy > 0, 2, min(1, plankton - 10))
    metabolism: 0.15
    foodCap: 20
    lifeSpan: 400
    mixedStart: true
    birthChance: 0.02

measures:
  greed: mean(Grazer, greedy > 0) # the share that are greedy
  pasture: totalPlankton()

schedule:
  - { at: 2400, set: { dispersal: 1.5 } }

notes: |
  Plankton grows fastest when a patch is half full. A modest grazer (blue) leaves that half. A greedy one (red) takes it all, and one copy of the allele is enough to make it so.

  While grazers stay near home, a greedy family ruins its own patch and starves, and the greedy all but vanish. At tick 2,400 everybody starts to roam. Now a greedy mutant can leave its ruin behind for others, and greed sweeps the tank. The pasture thins, and feeds far fewer.

  The young are clones, so a greedy fish mostly keeps one modest copy: when all are greedy, half of the copies are. Choose **Measures** above a plot to see the share of fish.

  ## Try

  1. Rewind to just after tick 2,400, and lower **dispersal**. How fast can they roam and stay modest?
  2. Press **Reset**, and set **mutation** to 0, or to 0.05.

# yaml-language-server: $schema=./scenario.schema.json
