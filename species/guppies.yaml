name: Guppies
description: Spots win mates and draw predators. The males brighten in a safe pool, and fade when the pike come.
subject: Evolution
seed: 1
ticks: 7000
rate: 120

parameters:
  hunters: { value: 0, min: 0, max: 30, step: 1, description: How many pike there are }
  appeal: { value: 8, min: 0, max: 20, step: 1, description: How much females like spots }
  mutation: { value: 0.1, min: 0, max: 0.2, step: 0.01, description: How far the young differ from their parents }

tank: { width: 720, height: 480, edges: wrap }
resolver:
  use: forage
  catch: 0.02 + prey.male * prey.spots

species:
  Guppy:
    population: 300
    color: "#ffb066"
    shape: little
    radius: min(5 + age / 20, 9)
    speed: 1.2
    eats: []
    genes:
      spots: { start: 0.7 * random(), mutation: mutation, min: 0, max: 1 }
    variables:
      male: random() < 0.5
    tint: { by: male * spots, colors: ["#9fb2bd", "#ffc83d", "#ff3d1f"] }
    lifeSpan: 360
    mixedStart: true
    birthChance: (not male and age >= 100) * 0.06 * (1 - count(Guppy) / 400)
    litter: 2
    mate: { within: 80, weight: (other.male and other.age >= 100) * (1 + appeal * other.spots) }

  Pike:
    color: "#6fae7b"
    shape: narrow
    radius: 20
    speed: 3
    attentionSpan: 99
    eats: [Guppy]
    rules:
      - { when: count(Pike) > hunters, chance: 0.02, die: removed }

measures:
  brightness: mean(Guppy, spots, male)

schedule:
  - { at: 3000, set: { hunters: 20 } }
  - { every: 20, stock: { Pike: count(Pike) < hunters } } # one at a time, until there are enough
stop: count(Guppy) = 0

notes: |
  John Endler's guppies. Every fish carries a gene for spots, and only the males show it. Females choose bright males, so in a safe pool each generation is brighter than the last.

  At tick 3,000 the pike arrive. A bright male is easy to catch, and the males fade again. Nobody is given a score: all that happens is that some fish breed, and some are eaten.

  ## Try

  1. Once the pike have come, find the number of **hunters** at which the males stay half bright.
  2. Set **appeal** to 0. What is left to favour spots?

# yaml-language-server: $schema=./scenario.schema.json
