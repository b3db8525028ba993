name: Classic
description: The original Halibut, Minnow and Shark. The strong eat the weak until all have starved.
subject: Classics
seed: 1
rate: 15 # ticks a second in the page

tank: { width: 800, height: 600, edges: bounce }
resolver: strongest

species:
  Halibut:
    population: 50
    color: "#0000ff"
    shape: round
    speed: 1 # units per tick
    strength: 20
    attentionSpan: 95 # per cent chance, each tick, of holding its heading
    foodCap: 150 # the most it can store; it burns 1 a tick
    foodValue: 200 # what eating it yields
    lifeSpan: 200 # ticks

  Minnow:
    population: 94
    color: "#ff0080"
    shape: normal
    speed: 0.96
    strength: 99
    attentionSpan: 95
    foodCap: 98
    foodValue: 97
    lifeSpan: 100

  Shark:
    population: 50
    color: "#400040"
    shape: shark
    speed: 1
    strength: 200
    attentionSpan: 95
    foodCap: 150
    foodValue: 200
    lifeSpan: 500

notes: |
  The three species of the original Phish. Nobody breeds, so the tank soon empties.

  ## Try

  In the editors, make the Minnow stronger than the Shark, and see who lasts longest.

# yaml-language-server: $schema=./scenario.schema.json
