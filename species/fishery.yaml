name: Fishery
description: Fish harder, and the catch rises, peaks and collapses. Where is the greatest yield that lasts?
subject: Fisheries
seed: 1
ticks: 4000
rate: 120

parameters:
  effort: { value: 0.002, min: 0, max: 0.015, step: 0.0005, description: The chance that a cod is caught in a tick }
  growth: { value: 0.01, min: 0, max: 0.02, step: 0.001, description: Births for each cod and tick in an empty sea }
  room: { value: 1000, min: 100, max: 3000, step: 100, description: The most cod that the sea can hold }

tank: { width: 900, height: 600, edges: wrap }
resolver: ghost

species:
  Cod:
    population: 1000
    color: "#9fd3c7"
    shape: normal
    radius: min(3 + age / 60, 7) # the old are the large, and fishing leaves few of them
    start:
      age: uniform(0, 500)
    birthChance: growth * (1 - count(Cod) / room)
    rules:
      - { chance: effort, die: fished }

measures:
  yield: effort * count(Cod) # the catch to be expected in a tick
  landed: deaths(Cod, fished)

schedule:
  - { button: Restock, stock: { Cod: 50 } }

notes: |
  This is Schaefer's fishery. Cod breed fastest when there are few of them, and not at all when the sea is full. The fleet takes the same share of them in every tick: that share is its **effort**.

  More effort lands more fish, up to a point. The yield is greatest when effort is half of **growth**, and the sea is half full. Past that, more work lands less, and once effort passes growth the stock collapses.

  ## Try

  Raise **effort** a step at a time, and let the yield settle after each. It leaps at first every time. Why is that a trap?

# yaml-language-server: $schema=./scenario.schema.json
