name: Swift
description: Speed finds food, and costs food. Slow fish and fast fish evolve to the very same pace.
subject: Evolution
seed: 1
ticks: 8000
rate: 150

parameters:
  cost: { value: 0.1, min: 0.03, max: 0.3, step: 0.01, description: Food burnt in a tick at a speed of 1 }
  mutation: { value: 0.15, min: 0, max: 0.3, step: 0.01, description: How far the young differ from their parent }

tank: { width: 900, height: 600, edges: wrap }
plankton: { patch: 30, capacity: 30, regrowth: 0.35 }
resolver: ghost

species:
  Plodder: &fish
    population: 100
    color: "#56b4e9"
    shape: round
    radius: 8
    genes:
      pace: { start: 0.7, mutation: mutation, min: 0.1, max: 5 }
    tint: { by: pace, from: 0.5, to: 3, colors: ["#2fb4ff", "#f4f1c9", "#ff4530"] }
    speed: pace
    eats: [plankton]
    bite: 0.04 * speed * plankton
    metabolism: 0.1 + cost * speed^2
    foodCap: 60
    mixedStart: true
    birthChance: 0.1
    rules:
      # Crowding among its own kind keeps either from driving the other out.
      - { chance: 0.01 * (count(Plodder) / 200)^2, die: crowding }

  Racer:
    <<: *fish
    color: "#ff6b4a"
    shape: normal
    genes:
      pace: { start: 3, mutation: mutation, min: 0.1, max: 5 }
    rules:
      - { chance: 0.01 * (count(Racer) / 200)^2, die: crowding }

measures:
  plodderSpeed: mean(Plodder, speed)
  racerSpeed: mean(Racer, speed)

notes: |
  A fish that swims twice as fast sieves twice the plankton, and pays four times as much for its swimming. Whichever has the most food to spare has the most young, and they inherit its pace.

  The Plodders start too slow (blue) and the Racers too fast (red). They never interbreed, yet both arrive at the same speed and the same colour.

  ## Try

  Once they agree, double the **cost**. Guess first: does the best speed halve?

# yaml-language-server: $schema=./scenario.schema.json
