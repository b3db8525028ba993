name: Reserve
description: Close a third of the sea to fishing, and a fleet that fishes hard lands more, not less.
subject: Fisheries
seed: 1
ticks: 4000
rate: 120

parameters:
  closed: { value: true, description: Nobody may fish in the reserve }
  effort: { value: 0.01, min: 0, max: 0.02, step: 0.001, description: The chance that a fish is caught in a tick }
  roaming: { value: 2, min: 0.2, max: 5, step: 0.2, description: How fast the fish swim }

tank: { width: 1200, height: 700 }
resolver: ghost

zones:
  Reserve: { rectangle: [400, 0, 400, 700] }
  Coral: { polygon: [[440, 635], [480, 565], [580, 525], [690, 555], [760, 635]] }
  Kelp: { rectangle: [1000, 500, 150, 190] }
  Sea floor:
    look: rock
    blocks: all
    polygon: [[0, 700], [0, 660], [220, 682], [440, 658], [760, 658], [980, 680], [1200, 665], [1200, 700]]

species:
  Grouper:
    population: 400
    color: "#ffb45c"
    shape: normal
    radius: min(4 + age / 80, 10) # the old are the large
    tint: { by: age, from: 0, to: 500, colors: ["#cdeee0", "#ffc45c", "#ff7a45"] }
    speed: roaming
    attentionSpan: 100
    wobble: 14
    urge:
      y: (clamp(y, 100, 590) - y) / 400 # away from the surface and the floor
    birthChance: 0.01 * (1 - near(Grouper, 50) / 10) # the crowded breed less
    rules:
      - { when: not (closed and inside(Reserve)), chance: effort, die: fished }
      - { chance: 0.001, die: natural }

measures:
  yield: effort * count(Grouper, not (closed and inside(Reserve))) # the catch to be expected in a tick
  landed: deaths(Grouper, fished)

notes: |
  The fleet fishes so hard that groupers are caught faster than they can breed. But it may not enter the **reserve**. There the fish grow old and crowded, and some spill over the line, where they are caught. That spill is the **yield**.

  ## Try

  1. Turn off **closed**, so that the fleet may fish everywhere. The yield leaps, and then the stock collapses and the yield with it.
  2. Set **effort** to 0.003, press Reset, and let the yield settle with the reserve open and then closed. A fleet that fishes lightly lands more without it.
  3. Close the reserve, put effort back to 0.01, and lower **roaming** to 0.4. Fish that stay at home are safe, but little use to the fleet.

# yaml-language-server: $schema=./scenario.schema.json
