name: River
description: The water never stops leaving, so trout must swim upstream, or shelter behind rocks, just to stay.
subject: Populations
seed: 1
ticks: 3000

parameters:
  flow: { value: 2, min: 0, max: 4, step: 0.1, description: How fast the river runs. A trout swims at 1.4 }
  upstream: { value: 1, min: 0, max: 1, step: 0.05, description: How hard a trout works against it }

tank:
  width: 1200
  height: 600
  current: # fastest at the surface; below the tops of the rocks, it turns in an eddy behind each
    x: flow * if(y < 430, 1.3 - y / 540, 0.5 * sin(pi * (x - 150) / 380)^2 * cos((y - 430) / 42))
    y: flow * if(y < 430, 0, -0.2 * sin(2 * pi * (x - 150) / 380) * sin((y - 430) / 42))
resolver: ghost

zones:
  First rock: { blocks: all, circle: [150, 525, 95] }
  Second rock: { blocks: all, circle: [530, 515, 85] }
  Third rock: { blocks: all, circle: [910, 530, 100] }
  Bed:
    blocks: all
    polygon: [[0, 600], [0, 555], [340, 572], [530, 560], [720, 574], [910, 560], [1200, 570], [1200, 600]]
  Weed: { rectangle: [640, 470, 130, 110] }
  Reeds: { rectangle: [1040, 440, 130, 135] }

species:
  Trout:
    population: 200
    color: "#f2c98a"
    shape: narrow
    radius: min(5 + age / 100, 10)
    start:
      age: uniform(0, lifeSpan)
    speed: 1.4
    attentionSpan: 100
    wobble: 14
    sight: 26
    separate: 0.015
    spacing: 26
    urge:
      x: -0.12 * upstream * clamp((x - 100) / 200, -1, 1) # until it reaches the head of the river
      y: upstream * flow^2 * (520 - y) / 100000 # and down, out of a strong current
    birthChance: 0.0015 * (1 - near(Trout, 50) / 6) # the crowded breed less
    lifeSpan: 3000
    rules:
      - { when: x > width - 20, die: washed }

measures:
  sheltering: mean(Trout, y > 430) # the share that is below the tops of the rocks
  washedOut: deaths(Trout, washed)

notes: |
  A river carries everything one way, so why is there anything left in it? These trout face upstream and keep low, where the water is slower than they are. Behind each rock it turns back on itself in an **eddy**. A trout that reaches the right-hand edge is washed out, and none ever comes in.

  ## Try

  1. Set **upstream** to 0. The trout swim as fast as ever, but every way, and they dwindle away.
  2. Press Reset, with upstream still at 0 and **flow** at 0.5. In a slow stream, births alone can make up for the losses.
  3. Put upstream back to 1, and raise flow to 4. The open water is now too fast for any trout. Where do the survivors live?

# yaml-language-server: $schema=./scenario.schema.json
