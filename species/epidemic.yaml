name: Epidemic
description: A disease sweeps the tank in waves. Vaccinate enough, and even the unvaccinated are safe.
subject: Populations
seed: 1
ticks: 6000
rate: 120

parameters:
  vaccination: { value: 0, min: 0, max: 1, step: 0.05, description: The share of fish that are vaccinated }
  contagion: { value: 0.25, min: 0, max: 1, step: 0.05, description: The chance that a meeting passes it on }
  illness: { value: 200, min: 20, max: 600, step: 10, description: Ticks for which a fish is sick }
  immunity: { value: 1000, min: 100, max: 5000, step: 100, description: The mean ticks for which immunity lasts }

tank: { width: 900, height: 600, edges: wrap }
resolver:
  use: rules
  rules:
    - { between: [Sick, Healthy], chance: contagion, b: { become: Exposed } }

species:
  Healthy: &fish
    population: 890
    color: "#dfe9f2"
    shape: normal
    radius: 4
    speed: 1.8
    attentionSpan: 99
    variables:
      reluctance: random() # the least reluctant are vaccinated first
    rules:
      - { when: reluctance < vaccination, become: Vaccinated }

  Exposed:
    <<: *fish # the same fish in another state, so it keeps its reluctance
    population: 0
    color: "#ffd23f"
    rules:
      - { when: since >= 60, become: Sick }

  Sick:
    <<: *fish
    population: 10
    color: "#ff4d4d"
    rules:
      - { when: since >= illness, become: Immune }

  Immune:
    <<: *fish
    population: 0
    color: "#4da3ff"
    rules:
      - { chance: 1 / immunity, become: Healthy }

  Vaccinated:
    <<: *fish
    population: 0
    color: "#3ddc97"
    rules:
      - { when: reluctance >= vaccination, become: Healthy }

measures:
  infected: count(Exposed) + count(Sick)
  # How many more each sick fish infects, as things stand. Below 1, the disease shrinks.
  # By the gas law, fish that touch at 8 units and swim at 1.8 meet all those in 36.7 square units a tick.
  R: contagion * illness * 36.7 * count(Healthy) / (width * height)

schedule:
  - { button: Bring in sick fish, stock: { Sick: 5 } }

notes: |
  A fish catches the disease from a sick one that it meets. It is exposed (yellow) for a while, then sick (red), then immune (blue), until that wears off. So the first great wave is followed by smaller ones, and the disease never leaves.

  Each sick fish would infect about three others if all were healthy. If more than two thirds are vaccinated (green), it infects fewer than one, and the disease dies out: the unvaccinated are safe too. That is **herd immunity**.

  ## Try

  1. Raise **vaccination** to 0.4, and then to 0.8.
  2. Once the disease has gone, bring in some sick fish.

# yaml-language-server: $schema=./scenario.schema.json
