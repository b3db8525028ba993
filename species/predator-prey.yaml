name: Predator and prey
description: Herring and cod rise and fall in turn, the cod always a little behind.
subject: Food chains
seed: 1
ticks: 5000
rate: 120

tank: { width: 1600, height: 1000, edges: wrap }
plankton: { patch: 40, capacity: 10, regrowth: 0.46 }
resolver: { use: forage, catch: 0.2 }

species:
  Herring:
    population: 1500
    color: "#9fdcf0"
    shape: narrow
    radius: 4
    speed: 4
    eats: [plankton]
    foodCap: 40
    foodValue: 25
    metabolism: 0.1
    bite: 1
    mixedStart: true
    birthChance: 0.012 # each tick, if at least 70% full

  Cod:
    population: 150
    color: "#f2a65a"
    shape: normal
    radius: 8
    speed: 4
    strength: 5
    eats: [Herring]
    foodCap: 100
    metabolism: 0.4
    handlingTime: 3 # ticks spent on each meal, in which it catches nothing
    lifeSpan: 400
    mixedStart: true
    birthChance: 0.03

notes: |
  The oldest result in population ecology: predators and prey rise and fall in turn. Many herring feed a boom in cod, the cod eat the herring down and then starve, and so it goes round. In the population plot the cod peak after the herring. In the phase plot the run circles.

  ## Try

  In the editors, lower the plankton's `regrowth` to 0.3 and press **Reset**. The cycles calm down.

# yaml-language-server: $schema=./scenario.schema.json
