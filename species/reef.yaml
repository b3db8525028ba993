name: Reef
description: Sardines school and graze, snappers hunt them, and sharks hunt the snappers. Click the water to drop food.
subject: Food chains
seed: 1

parameters:
  sunlight: { value: 1, min: 0.5, max: 2, step: 0.1, description: How fast the plankton grows }
  seasons: { value: 0.9, min: 0, max: 1, step: 0.1, description: How far summer is from winter }
  fishing: { value: 0, min: 0, max: 1, step: 0.1, description: How hard the sharks are fished }

resolver:
  use: forage # the hungry catch their prey,
  catch: 0.4 # but only this often

species:
  Sardine:
    population: 800
    color: "#dff3ff"
    shape: narrow
    radius: 5
    speed: 1.6 - hidden
    eats: [plankton, Pellet]
    bite: 0.4 # plankton a tick
    foodCap: 40 # the most it stores
    foodValue: 40 # what eating it gives
    metabolism: 0.04 # food burnt a tick
    lifeSpan: 3000
    mixedStart: true # of every age
    birthChance: 0.005 # a tick, if fed
    attentionSpan: 100
    turnLimit: 4.5 # degrees a tick
    sight: 33
    cohere: 0.005 # join the school,
    align: 0.4 # swim its way,
    separate: 0.33 # but do not crowd,
    spacing: 15
    flee: 0.12 # and dodge hunters
    variables: { afraid: 0, hidden: 0 }
    rules:
      # Near the coral, it looks round now and then.
      # A hungry one takes the risk, and swims on.
      - chance: 0.05
        set:
          afraid: y > 530 and food > 12 and near(Snapper, 180) > 0
          hidden: afraid and inside(Coral)
    urge: # to the coral if afraid, and else to open water
      x: (if(afraid, clamp(x, 460, 1000), clamp(x, 200, 1400)) - x) / 1200
      y: (if(afraid, 740, clamp(y, 180, 450)) - y) / 1000

  Snapper:
    population: 55
    color: "#ff8a5c"
    shape: normal
    radius: 11
    speed: 1.8
    strength: 5
    eats: [Sardine, Pellet]
    foodCap: 150
    foodValue: 120
    metabolism: 0.06
    handlingTime: 30 # ticks a meal takes
    lifeSpan: 5000
    mixedStart: true
    birthChance: if(near(Snapper, 85) = 0, 0.006, 0) # if it has room
    attentionSpan: 100
    turnLimit: 5
    wobble: 2
    sight: 45
    hunt: 0.25
    flee: 0.1
    separate: 0.01
    urge: &cruising # in open water, and level
      x: (clamp(x, 200, 1360) - x) / 1500
      y: (clamp(y, 170, 640) - y) / 1500 + cos(heading * pi / 180) / 40

  Shark:
    population: 13
    color: "#9db4c9"
    shape: shark
    radius: 25
    speed: 1.6
    strength: 40
    eats: [Snapper]
    foodCap: 500
    metabolism: 0.1
    handlingTime: 150
    lifeSpan: 9000
    mixedStart: true
    birthChance: if(near(Shark, 350) = 0, 0.004, 0)
    attentionSpan: 100
    turnLimit: 2
    wobble: 1
    sight: 80
    hunt: 0.1
    separate: 0.002
    urge: *cruising
    rules:
      - { chance: fishing / 1000, die: fished }

  Pellet: # There are none until you click. They sink.
    population: 0
    dropOnClick: true
    color: "#ffc857"
    shape: pellet
    mover: ballistic
    restitution: 0.2
    radius: 4
    speed: 0.2
    strength: 0
    eats: []
    foodValue: 30
    lifeSpan: 1200

plankton:
  capacity: 25 # food a patch holds
  # A year is 2,000 ticks, from midwinter.
  regrowth: 0.16 * sunlight * (1 - seasons * cos(2 * pi * tick / 2000))

zones:
  Coral: # too tight for the hunters
    blocks: [Snapper, Shark]
    polygon:
      [
        [330, 828],
        [350, 730],
        [440, 630],
        [560, 590],
        [680, 630],
        [760, 700],
        [850, 690],
        [950, 655],
        [1050, 690],
        [1130, 760],
        [1150, 834],
        [740, 820],
      ]
  Sea floor:
    blocks: all
    polygon:
      [[0, 900], [0, 835], [160, 860], [330, 842], [740, 835], [1150, 850], [1330, 875], [1600, 850], [1600, 900]]
  Crag:
    blocks: all
    polygon: [[1390, 900], [1420, 800], [1480, 765], [1510, 690], [1560, 650], [1600, 640], [1600, 900]]
  Boulder: { blocks: all, circle: [40, 850, 80] }
  Kelp: { rectangle: [90, 560, 150, 310] }
  Seagrass: { rectangle: [1220, 740, 180, 140] }

measures:
  hiding: mean(Sardine, inside(Coral)) # as a share

tank:
  width: 1600
  height: 900
  gravity: 0.003 # it pulls only pellets

notes: |
  A food chain. Sardines graze plankton, snappers hunt sardines, and sharks hunt snappers. Nothing is ever topped up: every fish is born of a parent's spare food, and a hunter breeds only where it has room.

  Sardines near the coral dive into it when they see a snapper, which cannot follow. They stay until it has gone, or until hunger drives them out. A year lasts about half a minute: the sardines boom in summer, and winter thins them.

  ## Try

  - Sharks never eat sardines. Raise **fishing** to 1, and wait two years. What happens to the sardines, and to the share of them that is **hiding**?
  - Set **seasons** to 0, and watch the sardines' curve level out.
  - Double the **sunlight**. Which species gains the most?

# yaml-language-server: $schema=./scenario.schema.json
