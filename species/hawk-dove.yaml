name: Hawk and dove
description: Fighters and sharers compete for food, and settle at the mix that game theory predicts.
subject: Behaviour
seed: 1
ticks: 8000
rate: 180

tank: { width: 900, height: 600, edges: wrap }
plankton: { patch: 60, capacity: 20, regrowth: 2 }
resolver:
  use: game
  payoffs: # what the fish on the left gains on meeting each kind
    Hawk: { Hawk: -1, Dove: 2 } # (V - C) / 2, and V
    Dove: { Hawk: 0, Dove: 1 } # nothing, and V / 2

species:
  Hawk: &player
    population: 100
    color: "#ff6b4a"
    shape: shark
    radius: 5
    speed: 4 # fast, so that a fish meets strangers more than kin
    eats: [plankton]
    foodCap: 150
    metabolism: 0.3
    lifeSpan: 300
    mixedStart: true
    birthChance: 0.5
    breedAbove: 0.6

  Dove:
    <<: *player # the same in every way but how it plays
    population: 600
    color: "#e8f4ff"
    shape: round

notes: |
  Maynard Smith's game. Two fish meet over a prize worth V = 2. Doves share it. A hawk takes it from a dove. Two hawks fight, and the loser pays C = 4. Food becomes young, so what pays spreads. Neither kind can take over: the share of hawks settles at V/C, a half, wherever it starts.

  ## Try

  In the editors, change Hawk against Hawk to -3, which makes C = 8. Where should the share go?

# yaml-language-server: $schema=./scenario.schema.json
