name: Pecking order
description: Winners grow bolder and losers more timid, until a hierarchy appears among equals.
subject: Behaviour
seed: 1
ticks: 6000
rate: 120

parameters:
  swagger: { value: 0.25, min: 0, max: 0.5, step: 0.01, description: How much boldness helps in a squabble }
  memory: { value: 1000, min: 100, max: 3000, step: 100, description: Ticks over which a result is forgotten }

tank: { width: 600, height: 400 }
resolver:
  use: rules
  rules:
    - between: [Cichlid, Cichlid]
      when: random() < 1 / (1 + exp(swagger * (b.boldness - a.boldness))) # a wins
      a: { set: { boldness: a.boldness + 1 } }
      b: { set: { boldness: b.boldness - 1 } }

species:
  Cichlid:
    population: 90
    color: "#ffb347"
    shape: angel
    speed: 1.5
    variables:
      boldness: 0
    radius: clamp(8 + boldness / 5, 4, 16)
    rules:
      - set: { boldness: boldness * (1 - 1 / memory) }

measures:
  inequality: sd(Cichlid, boldness)
  boldest: highest(Cichlid, boldness)
  meekest: lowest(Cichlid, boldness)

notes: |
  These fish are born exactly alike. When two meet they squabble, and the bolder is the likelier to win. The winner grows bolder and the loser more timid, and both slowly forget. A fish swells and shrinks with its boldness.

  Luck decides the first squabbles. But winning breeds winning, so chance differences grow into a lasting order, with no fish better than another.

  ## Try

  Set **swagger** to 0, so that boldness wins nothing. Do the big fish stay big? How little swagger is enough?

# yaml-language-server: $schema=./scenario.schema.json
