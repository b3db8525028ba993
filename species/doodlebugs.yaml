name: Ants and doodlebugs
description: Doodlebugs hunt ants across a board, one turn at a time.
subject: Classics
world: grid
seed: 0
generator: java # the same draws as java.util.Random, to compare with a student's program
rate: 8

grid: { columns: 48, rows: 30, ground: soil }

species:
  Ant:
    population: 400
    color: "#2b1a12"
    shape: ant
    radius: 0.45
    mover: wander # one step in a random direction, if that cell is free
    breedEvery: 3 # turns

  Doodlebug:
    population: 120
    color: "#1fb5a6"
    shape: beetle
    radius: 0.55
    mover: wander
    eats: [Ant]
    starveAfter: 4 # moves without a meal
    breedEvery: 8

notes: |
  A predator and its prey on a board, as set in many first programming courses. Ants breed fast and never starve. Doodlebugs must keep finding ants.

  ## Try

  In the editors, add a third critter that eats doodlebugs, by copying Doodlebug and changing its name and diet.

# yaml-language-server: $schema=./scenario.schema.json
