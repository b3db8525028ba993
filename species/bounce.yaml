name: Bounce
description: A ball falls, bounces lower and lower, and comes to rest.
subject: Physics
seed: 1

tank:
  width: 480
  height: 360
  gravity: 0.15 # units per tick, per tick
  ground: air
resolver: ghost # with several balls, try elastic

species:
  Ball:
    color: "#ff6b4a"
    shape: ball
    mover: ballistic
    radius: 16
    speed: 0 # at the start; try 2, with a heading of 90 below
    restitution: 0.9
    dropOnClick: true

animals:
  - { species: Ball, x: 240, y: 44, heading: 180 }

notes: |
  A ball dropped under gravity. It follows the exact parabola, and bounces at the true moment. Each bounce keeps 90% of its speed, so each peak is 0.9 × 0.9 = 81% as high as the last.

  ## Try

  1. Click the ball to see whether it is falling, rising or idle.
  2. Click the air to drop more.

# yaml-language-server: $schema=./scenario.schema.json
