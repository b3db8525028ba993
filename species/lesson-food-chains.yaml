name: "Lesson: food chains"
description: Sharks never eat sardines. So why should sardines care whether there are any?
subject: Lessons
seed: 1
ticks: 2000
rate: 90
paused: true

parameters:
  sharks: { value: 8, min: 0, max: 12, step: 1, description: How many sharks there are after Reset }
  sunlight: { value: 100, min: 0, max: 150, step: 10, description: "How fast plankton grows, in per cent" }

tank: { width: 900, height: 520 }
plankton: { patch: 40, capacity: 14, regrowth: 0.0025 * sunlight }
resolver: { use: forage, catch: 0.4 }

species:
  Sardine:
    population: 300
    color: "#dff3ff"
    shape: narrow
    radius: 4.5
    speed: 1.8
    attentionSpan: 99.5
    wobble: 6
    eats: [plankton]
    bite: 0.6
    foodCap: 40
    foodValue: 25
    metabolism: 0.15
    mixedStart: true
    birthChance: 0.008

  Snapper:
    population: 30
    color: "#ff8a5c"
    shape: normal
    radius: 9
    speed: 1.8
    strength: 5
    attentionSpan: 99.5
    wobble: 4
    eats: [Sardine]
    foodCap: 150
    foodValue: 100
    metabolism: 0.2
    handlingTime: 20
    mixedStart: true
    birthChance: 0.004 * (1 - near(Snapper, 80) / 6) # crowded snappers breed less

  Shark: # they breed too slowly for it to show in one run
    population: sharks
    color: "#9db4c9"
    shape: shark
    radius: 20
    speed: 1.4
    strength: 40
    attentionSpan: 99.5
    wobble: 2
    eats: [Snapper]
    foodCap: 320
    metabolism: 0.28
    handlingTime: 60

measures:
  Plankton left: round(totalPlankton())
stop: tick >= 2000

notes: |
  Three kinds of fish live here. The green specks are **plankton**, tiny living things that grow in sunlight.

  **To do a run:** set the sliders, press **Reset**, and then **Start**. The run stops by itself at tick 2,000. Then write down the counts of the three fish, and **Plankton left**.

  ## 1. Who eats whom?

  Your teacher will give you a **seed**: type it in the Seed box. Each seed is a different sea with the same rules.

  Do **run A**, with sharks at 8 and sunlight at 100. While it goes, look for a ring in the water: it marks a meal.

  The **Food web** counts the meals that really happened. An arrow points from the food to the eater. Plankton is counted in units of food, and fish one by one. When the run stops, copy it, with its numbers.

  - Did any shark eat a sardine?
  - Compare the number of sardines eaten with the number of snappers eaten. One snapper is as much food as four sardines. How much of the food that the snappers ate reached the sharks? Where did the rest go?

  ## 2. No sharks

  **Predict first:** with no sharks, will there be more or fewer snappers? Sardines? Plankton?

  Do **run B**, with sharks at 0 and sunlight at 100.

  - Work out B minus A for snappers, for sardines and for plankton. Put the three on the class's board.
  - Explain each change, going down the chain one link at a time.

  ## 3. Is it luck?

  Look at the board. Every pair had a different seed, and different counts.

  - How many pairs found a change in the same direction as yours?
  - If sharks made no difference, each direction would be like the toss of a coin. Could this be luck?

  ## 4. Less light

  **Predict first:** no fish eats sunlight. Which of them will notice if there is half as much?

  Do **run C**, with sharks at 8 and sunlight at 50. Compare it with run A.

  **Predict again:** with no sunlight, no plankton grows. Which fish will die out first, and which will last longest?

  Do **run D**, with sharks at 8 and sunlight at 0. This run may end early. To find the order, drag the timeline back, and watch each count reach 0.

  ## 5. Sum up

  People catch most of the sharks on a reef. A year later, the sardine fishers find that their nets are nearly empty. In three sentences, tell them why.

# yaml-language-server: $schema=./scenario.schema.json
