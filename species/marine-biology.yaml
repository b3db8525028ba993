name: Marine biology
description: Fish, darters and slow fish move, breed and die on a grid.
subject: Classics
world: grid
seed: 1
rate: 3

grid: { columns: 24, rows: 15, bounded: true } # bounded: false lets them swim off for ever

species:
  Fish: &fish
    population: 16
    color: random
    shape: normal # or round, narrow or little
    mover: explore # to any empty neighbour but the one behind
    birthChance: 1/7 # into every empty neighbour, in place of moving
    deathChance: 1/5

  DarterFish:
    <<: *fish
    color: yellow
    shape: narrow
    mover: dart # two cells ahead, or one, or else it turns round

  SlowFish:
    <<: *fish
    color: red
    shape: round
    moveChance: 1/5

notes: |
  The Marine Biology Simulation, a case study of the AP Computer Science course. Three kinds of fish differ only in how they move. Hover over one to see how it describes itself.

  ## Try

  In the editors, press **Empty** and place fish by hand. Or set both chances to 0, so that they only move.

# yaml-language-server: $schema=./scenario.schema.json
