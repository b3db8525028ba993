name: Billiards
description: Balls of three sizes bounce off each other, and share their energy equally.
subject: Physics
seed: 1

tank: { width: 800, height: 500, edges: bounce, ground: air }
resolver: elastic # mass is in proportion to area

species:
  Small: &ball
    population: 90
    color: "#ffd23f"
    shape: ball
    mover: ballistic # it keeps its velocity, where a swimmer would keep only its speed
    radius: 6
    speed: 1.5

  Medium:
    <<: *ball
    population: 30
    color: "#4cc9f0"
    radius: 12

  Large:
    <<: *ball
    population: 12
    color: "#f25c54"
    radius: 18

notes: |
  A gas of balls. Each keeps its velocity until it hits the glass or another ball. The total energy never changes, but collisions share it out: in the end each kind has the same energy per ball, so the small ones, with a ninth of the mass, move three times as fast as the large.

  ## Try

  In the editors, add `gravity: 0.02` to the tank and press **Reset**. The heavy balls sink through the light.

# yaml-language-server: $schema=./scenario.schema.json
