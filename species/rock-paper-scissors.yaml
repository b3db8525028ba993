name: Rock, paper, scissors
description: Three kinds convert each other in a circle, and chase round the tank in waves.
subject: Populations
seed: 1
ticks: 3000

tank: { width: 1200, height: 750, edges: wrap }
resolver: convert

species:
  Rock: &hand
    population: 900
    color: "#f2a541"
    shape: round
    radius: 6
    speed: 1
    attentionSpan: 90
    eats: [Scissors]

  Paper:
    <<: *hand
    color: "#e8f4ff"
    shape: angel
    eats: [Rock]

  Scissors:
    <<: *hand
    color: "#e0569b"
    shape: narrow
    eats: [Paper]

notes: |
  Each kind beats one other, and the loser joins the winner's side. Nobody is born and nobody dies. No kind can win: eating up its prey only feeds its own predator. Waves chase each other round the tank.

  ## Try

  In the editors, give Paper a `population` of 0 and press **Reset**. Which of the other two is left?

# yaml-language-server: $schema=./scenario.schema.json
