name: Traffic
description: Cars and buses queue at the lights and junctions of a small town.
subject: Classics
world: streets
seed: 1
rate: 6

junctions: # x and y are in cells, and a cell holds one vehicle
  West: { x: 0, y: 9, source: true, exit: true }
  North: { x: 36, y: 0, source: true, exit: true }
  East: { x: 50, y: 22, source: true, exit: true }
  South: { x: 14, y: 31, source: true, exit: true }
  Market: { x: 14, y: 9, grant: lights, green: 12 }
  Church: { x: 36, y: 9, grant: first-come }
  Station: { x: 36, y: 22, grant: lights, green: 12 }
  School: { x: 14, y: 22, grant: random }

streets:
  - { from: West, to: Market, twoWay: true }
  - { from: North, to: Church, twoWay: true }
  - { from: East, to: Station, twoWay: true }
  - { from: South, to: School, twoWay: true }
  - { from: Market, to: Church, twoWay: true }
  - { from: Church, to: Station, twoWay: true }
  - { from: Station, to: School, twoWay: true }
  - { from: School, to: Market, twoWay: true }

species:
  Bus:
    population: 3
    color: "#ffc93c"
    shape: bus
    speed: 1 # at most, in cells a tick
    braking: 0.1
    route: [Market, Church, Station, School]

  Car:
    population: 30
    color: random
    shape: car
    speed: 2
    braking: 0.2 # the chance, each tick, of braking for no reason
    arrivals: 0.12 # the chance, each tick, that one enters at each source

notes: |
  Nagel and Schreckenberg's traffic. Every tick each driver speeds up by one, slows down enough not to hit the vehicle ahead, and sometimes brakes for no reason. That alone makes queues and jams.

  ## Try

  In the editors, raise the cars' `arrivals` to 0.3, and watch the town fill up.

# yaml-language-server: $schema=./scenario.schema.json
