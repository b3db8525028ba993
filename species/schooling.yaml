name: Schooling
description: Three simple rules turn a scatter of fish into schools, with no leader.
subject: Behaviour
seed: 1

tank: { width: 1200, height: 750, edges: wrap }
resolver: ghost # nobody eats anybody

species:
  Anchovy: &schooling
    population: 500
    color: "#bfe6f7"
    shape: narrow
    radius: 6
    speed: 1.8
    attentionSpan: 99.8
    sight: 40
    cohere: 0.004 # 1. swim towards the others
    align: 0.2 # 2. swim the way that they do
    separate: 0.12 # 3. but keep your distance,
    spacing: 16 # which is this

  Tang:
    <<: *schooling # like the Anchovy, except as follows
    population: 160
    color: "#ffd23f"
    shape: angel
    radius: 9
    speed: 1.2
    sight: 55
    spacing: 26

notes: |
  Schools with no leader. Each fish looks only at its own kind nearby, and follows three rules. They start pointing every way, and soon swim together.

  ## Try

  1. In the editors, set `align` to 0, and the schools become swarms.
  2. Set `separate` to 0, and they collapse.

# yaml-language-server: $schema=./scenario.schema.json
