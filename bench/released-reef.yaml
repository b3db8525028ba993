# A food chain. Sardines graze plankton, snappers hunt sardines, and sharks hunt snappers. Nothing is ever topped up: every fish is born of a parent's spare food.

# Try: set the sharks' population to 0 and press Reset. What happens to the sardines?

name: Reef
description: Sardines school and graze, snappers hunt them, and sharks hunt the snappers. Click the water to drop food.
seed: 1

resolver:
  use: forage # the hungry catch their prey
  catch: 0.4 # but only this often

species:
  Sardine:
    population: 900
    color: "#dff3ff"
    shape: narrow
    radius: 5
    speed: 1.5
    strength: 1
    attentionSpan: 99.5
    eats: [plankton, Pellet]
    bite: 0.7 # plankton a tick
    foodCap: 100 # the most it stores
    foodValue: 50 # what eating it gives
    metabolism: 0.1 # food burnt a tick
    lifeSpan: 3000
    mixedStart: true # of every age
    birthChance: 0.004 # a tick, if fed
    sight: 32
    cohere: 0.004 # join the school,
    align: 0.25 # swim its way,
    separate: 0.2 # but do not crowd,
    spacing: 12
    flee: 0.3 # and scatter from hunters

  # Both hunters will eat their own kind. That keeps them from overrunning their prey: take it out of their diets, and the sharks boom until no snapper is left.
  Snapper:
    population: 90
    color: "#ff8a5c"
    shape: normal
    radius: 10
    speed: 1.5
    strength: 5
    attentionSpan: 99
    eats: [Sardine, Snapper, Pellet]
    foodCap: 300
    foodValue: 200
    metabolism: 0.1
    handlingTime: 20 # ticks a meal takes
    lifeSpan: 5000
    mixedStart: true
    birthChance: 0.007
    sight: 40
    hunt: 0.16
    flee: 0.25

  Shark:
    population: 22
    color: "#9db4c9"
    shape: shark
    radius: 20
    speed: 1.1
    strength: 40
    attentionSpan: 99.5
    eats: [Snapper, Shark]
    foodCap: 600
    foodValue: 300
    metabolism: 0.06
    handlingTime: 150
    lifeSpan: 9000
    mixedStart: true
    birthChance: 0.0006
    sight: 70
    hunt: 0.04

  # There are none until you click. They sink.
  Pellet:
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
  patch: 40 # the side of a square
  capacity: 90 # food a patch holds
  regrowth: 0.135 # food it gains a tick

tank:
  width: 1600
  height: 900
  gravity: 0.003 # it pulls only pellets
