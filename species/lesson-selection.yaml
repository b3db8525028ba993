name: "Lesson: natural selection"
description: Pike hunt minnows of many colours. What becomes of the minnows, and which three things does that take?
subject: Lessons
seed: 1
ticks: 1500
rate: 90
paused: true

parameters:
  hunters: { value: 10, min: 0, max: 10, step: 1, description: How many pike there are after Reset }
  varied: { value: true, description: The first minnows differ in colour }
  inherited: { value: true, description: The young take their parent's colour }
  mutation: { value: false, description: The young may differ a little from their parent }
  invaders: { value: false, description: "The pike are of a new kind, which sees blue best" }

tank: { width: 720, height: 420, edges: wrap }
resolver:
  use: forage
  catch: if(invaders, 100 - prey.gold, prey.gold) / 100

species:
  Minnow:
    population: 300
    color: "#b9c7a0"
    shape: little
    radius: 7
    speed: 1.2
    attentionSpan: 100
    wobble: 5
    eats: []
    genes:
      gold: # 0 is blue and 100 is gold
        start: if(varied, 100 * random(), 50)
        mutation: 8 * mutation
        min: 0
        max: 100
    tint: { by: gold, from: 0, to: 100, colors: ["#3f97d9", "#b9c7a0", "#ffb400"] }
    lifeSpan: 300
    mixedStart: true
    birthChance: 0.02 * (1 - count(Minnow) / 400)
    rules:
      - { when: age = 1 and not inherited, set: { gold: 100 * random() } }

  Pike:
    population: hunters
    color: "#6fae7b"
    shape: narrow
    radius: 20
    speed: 2.2
    attentionSpan: 100
    wobble: 3
    eats: [Minnow]

measures:
  Mean gold: mean(Minnow, gold)
stop: tick >= 1500

notes: |
  Each minnow has a colour, from blue (0) to gold (100). When a pike meets a minnow, a gold one is easy to see and to catch. **Mean gold** is the average colour of all the minnows, and starts near 50.

  **To do a run:** set the controls, press **Reset**, and then **Start**. The run stops by itself at tick 1,500, after about ten generations. Then write down **Mean gold**.

  ## 1. What happens?

  Your teacher will give you a **seed**: type it in the Seed box. Each seed is a different pond with the same rules.

  **Predict first:** what colour will most minnows be at the end?

  Do **run A**: hunters at 10, varied and inherited on, mutation and invaders off.

  Then press **Reset**, click a minnow and note its **gold**. Change the speed from 90/s to 15/s, press **Start**, and watch that number until the minnow dies. Put the speed back.

  - Did your minnow change colour?
  - Did the population? How can both answers be true?

  ## 2. What does it take?

  Each run here is run A with **one** thing taken away, so put the last thing back first. Predict Mean gold before each.

  | Run | hunters | varied | inherited |
  |---|---|---|---|
  | B | **0** | on | on |
  | C | 10 | **off** | on |
  | D | 10 | on | **off** |

  - In B, Mean gold may wander a little. Put it on the class's board. Did it go the same way for everyone?
  - In C the pike eat plenty of minnows. Why does nothing change?
  - In D each newborn gets a colour by chance. The pike still catch more gold ones. Why does that not add up over the generations?
  - Finish this sentence with three things: _A population evolves by natural selection when…_

  ## 3. Where do new colours come from?

  Do **run E**: hunters at 10, varied **off**, inherited on, mutation **on**. A mutation is as likely to make a minnow more gold as more blue.

  - Compare it with run C. If mutation has no direction, what gave the change its direction?

  ## 4. Is blue better?

  Do **run F**: hunters at 10, varied and inherited on, mutation off, invaders **on**. A new kind of pike has moved in. Its eyes are not like ours: it sees blue easily, and gold hardly at all.

  - Is either colour better in itself?

  ## 5. Sum up

  A friend says: "The minnows turned blue because they needed to hide." Write a better explanation, using your runs as evidence.

# yaml-language-server: $schema=./scenario.schema.json
