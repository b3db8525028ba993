name: Life cycle
description: Eggs hatch, larvae grow, and the few that reach adulthood spawn. Do more eggs make more adults?
subject: Populations
seed: 1
ticks: 6000
rate: 120

parameters:
  clutch: { value: 12, min: 1, max: 40, step: 1, description: Eggs laid at a time }
  hatching: { value: 80, min: 10, max: 400, step: 10, description: Ticks that an egg takes to hatch }
  danger: { value: 0.003, min: 0, max: 0.02, step: 0.001, description: The young's risk of death each tick }

tank: { width: 900, height: 600, edges: wrap }
plankton: { patch: 30, capacity: 10, regrowth: 0.03 }
resolver: ghost

species:
  Egg:
    color: "#ffe9b0"
    shape: ball
    radius: 3
    speed: 0.15
    metabolism: 0
    rules:
      - { chance: danger, die: lost }
      - { when: since >= hatching, become: Larva }

  Larva:
    color: "#7fe0d0"
    shape: normal
    variables:
      size: 3
    radius: size
    tint: { by: size, from: 3, to: 9, colors: ["#bff5ff", "#3ddc97", "#ffb627"] }
    speed: 0.25 * size
    eats: [plankton]
    bite: 0.01 * size * plankton
    metabolism: 0.005 * size
    foodCap: 10
    rules:
      - { chance: danger, die: lost }
      - { when: food > 4, feed: -0.5, set: { size: size + 0.1 } } # food to spare goes into growth
      - { when: size >= 9, become: Adult }

  Adult:
    population: 40
    color: "#ff7a45"
    shape: angel
    radius: 13
    speed: 1.4
    eats: [plankton]
    bite: 0.05 * plankton
    metabolism: 0.03
    foodCap: 40
    lifeSpan: normal(1200, 250)
    mixedStart: true
    birthChance: 0.002
    breedAbove: 0.3
    birthShare: 0.7
    mate: { within: 200 }
    litter: clutch
    offspring: Egg

measures:
  survival: 1 - (deaths(Egg) + deaths(Larva)) / births(Egg) # the share of all eggs that have not died young

notes: |
  One fish in three stages. An adult spends most of its food on a clutch of eggs. An egg hatches into a larva, which grazes and grows, from pale blue to gold. One that reaches full size becomes an adult.

  Most never do. Larvae share the plankton, so the more there are, the slower each grows, and the longer it is in danger.

  ## Try

  1. Treble the **clutch**, and watch the adults.
  2. Cut it to 4. Which gives more?

# yaml-language-server: $schema=./scenario.schema.json
