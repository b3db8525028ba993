name: "Lesson: an epidemic"
description: How can a vaccine protect a fish that never had it? Slow an outbreak down, and then stop it.
subject: Lessons
seed: 1
ticks: 5000
paused: true

parameters:
  vaccinated: { value: 0, min: 0, max: 90, step: 10, description: Per cent of the fish that are vaccinated after Reset }
  mixing: { value: 100, min: 10, max: 100, step: 10, description: "How much the fish move about, in per cent" }

tank: { width: 800, height: 470, edges: wrap }
resolver:
  use: rules
  rules:
    - { between: [Sick, Healthy], chance: 0.36, b: { become: Sick } }

species:
  Healthy: &fish
    population: 8 * (100 - vaccinated)
    color: "#dfe9f2"
    shape: normal
    radius: 4
    speed: 0.02 * mixing
    attentionSpan: 100
    wobble: 4

  Sick:
    <<: *fish # the same fish in another state
    population: 8
    color: "#ff4d4d"
    rules:
      - { when: since >= 100, become: Recovered }

  Recovered: { <<: *fish, population: 0, color: "#4da3ff" }
  Vaccinated: { <<: *fish, population: 8 * vaccinated, color: "#3ddc97" }

measures:
  # Of the fish that were neither vaccinated nor among the first eight.
  Per cent caught: 100 - 100 * count(Healthy) / (count(Healthy) + count(Sick) + count(Recovered) - 8)
stop: count(Sick) = 0

notes: |
  Eight sick fish (red) join 800 others. A healthy fish (white) may catch the disease when it touches a sick one. After 100 ticks it has recovered (blue), and cannot catch it again. Nor can a vaccinated fish (green).

  **To do a run:** set the sliders, press **Reset**, and then **Start**. The run stops by itself when nobody is sick. Then write down three things:

  - **Per cent caught**: how many of every 100 unvaccinated fish fell ill
  - the **peak**: the most that were sick at once, which is in the table, in the Sick row under **most**
  - the **tick** at which the run stopped

  ## 1. An outbreak

  Your teacher will give you a **seed**: type it in the Seed box. Each seed is a different town with the same rules.

  **Predict first:** sketch how the number of sick fish will change with time. Will every fish catch it?

  Do **run A**, with vaccinated at 0 and mixing at 100.

  - Why does the red line rise slowly at first, and then fast?
  - The disease never changed. Why did it die out while there were still healthy fish?

  ## 2. Flatten the curve

  The fish hospital has **270** beds. Was that enough in run A?

  **Predict first:** if the fish move about less, will the peak be higher or lower? Will the outbreak be longer or shorter?

  Do **run B**, with vaccinated at 0 and mixing at 60.

  - What was gained, and what did it cost?

  ## 3. Vaccinate

  **Predict first:** Per cent caught counts only the fish that were **not** vaccinated. Can vaccinating others change it?

  Do **run C**, with vaccinated at 40 and mixing at 100. Then do **run D**, with vaccinated at 80 and mixing at 100.

  - Put Per cent caught for A, C and D on the class's board. Do the other seeds agree?
  - In run A, each of the first sick fish infects about three others. If 40% of the fish that it meets are vaccinated, how many does it infect? If 80% are?
  - An outbreak shrinks when that number is below 1. What share must be vaccinated for that? This is **herd immunity**.

  ## 4. Two half measures

  There is only enough vaccine for half of the fish. Do **run E**, with vaccinated at 50 and mixing at 50.

  - In run A, each of the first sick fish infected three others. Now it meets half as many fish, and half of those are vaccinated. How many does it infect?

  ## 5. Sum up

  Some fish are too young to be vaccinated. In three sentences, tell the others why their choice matters to them.

# yaml-language-server: $schema=./scenario.schema.json
