name: Drift
description: By luck alone, a small pond loses an allele that a lake keeps. Unless it pays to have one of each.
subject: Evolution
seed: 1
ticks: 6000
rate: 120

parameters:
  advantage: { value: false, description: Fish with one of each allele live four times as long as the rest }
  pondSize: { value: 12, min: 8, max: 100, step: 2, description: How many fish the pond holds }
  lakeSize: { value: 600, min: 100, max: 1000, step: 50, description: How many fish the lake holds }

tank: { width: 900, height: 600 }
resolver: ghost

zones:
  Rock:
    blocks: all
    polygon:
      [[205, 0], [255, 0], [270, 200], [300, 420], [350, 600], [0, 600], [0, 330], [80, 345], [160, 300], [195, 180]]

species:
  Pond: &fish
    population: pondSize
    color: "#ffb627"
    shape: angel
    radius: 12
    speed: 1.2
    attentionSpan: 99
    separate: 0.05
    sight: 22
    genes:
      hue: { alleles: { gold: 0.5, blue: 0.5 } }
    tint: { by: gold, colors: ["#2fb4ff", "#f4f4f4", "#ffb627"] }
    start:
      x: uniform(20, 160)
      y: uniform(20, 280)
    lifeSpan: uniform(30, 250) * if(advantage and gold = 1, 4, 1)
    birthChance: 0.2 * (pondSize / count(Pond) - 1) # births fill the places of the dead
    mate: {} # with any other of its kind

  Lake:
    <<: *fish
    population: lakeSize
    color: "#2fb4ff"
    shape: normal
    radius: 7
    start:
      x: uniform(360, width)
    birthChance: 0.2 * (lakeSize / count(Lake) - 1)

measures:
  goldInPond: mean(Pond, gold) / 2
  goldInLake: mean(Lake, gold) / 2

schedule:
  - { button: Add newcomers to the pond, stock: { Pond: 6 } }

notes: |
  Each fish has two copies of a gene for colour, one from each parent: two gold, two blue, or one of each (white). Colour makes no difference to its life. Even so, by luck alone, the small pond on the left soon loses one allele for good, while the lake keeps both. That is **genetic drift**.

  ## Try

  1. Change the `seed`, and press Reset. Does the same colour always win?
  2. Turn on **advantage**, so that fish with one of each live longest, and add newcomers to the pond. Now even the pond keeps both.

# yaml-language-server: $schema=./scenario.schema.json
