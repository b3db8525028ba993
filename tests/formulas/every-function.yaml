# Uses every operator and function, and keeps each result in a variable, so that the hash holds its last bit.
seed: 14
tank: { width: 300, height: 200, current: { x: 0.3 * sin(y / 30), y: 0.2 * inside(Weed) } }
zones:
  Weed: { circle: [80, 120, 35], blocks: [Pike] }
  Rock: { polygon: [[170, 40], [240, 70], [200, 90], [190, 150]], blocks: all }
parameters: { pace: 1.5, open: true }
plankton:
  patch: 25
  capacity: 10 + 5 * sin(x / 40) * cos(y / 30) + area / 1000
  regrowth: 0.02 + 0.05 * plankton * (1 - plankton / 15) + uniform(0, 0.01)
resolver:
  use: rules
  otherwise: { use: forage, catch: 1 / (1 + exp(prey.speed - eater.speed)) }
  rules:
    - between: [Guppy, Guppy]
      when: random() < a.rank / (a.rank + b.rank)
      chance: 0.9
      a: { set: { rank: a.rank + ln(1 + b.rank) / 7 + a.near(Pike, 40) }, feed: 0.5 }
      b: { set: { heading: a.heading + normal(0, 20) } }
species:
  Guppy:
    population: 40 * pace
    eats: [plankton]
    foodCap: 40 + 3 * sqrt(rank)
    speed: clamp(normal(pace, 0.4), 0.5, 3)
    radius: min(2 + age^0.3, 6)
    metabolism: 0.1 + 0.05 * speed^2.3
    birthChance: if(open and not age < 20, 0.02 * exp(-near(Guppy, 30, rank > 1) / 3) * (1 - count(Guppy) / 150), 0)
    variables: { rank: 1, waves: 0, digits: 0, others: 0, totals: 0 }
    start: { x: uniform(0, width / 2), heading: 45 * id }
    rules:
      - set:
          waves: sin(waves + x * tick) + cos(y^3 - heading) + exp(sin(1e6 * food)) * ln(pi + age) - rank^-1.7
          digits: mod(digits * 1.7 + floor(x) - round(-y) + abs(waves), 97) + max(young, since, generation, meals)
          others: mean(Guppy, waves) / (1 + sd(Guppy, digits)) + sum(Pike, food) + polarisation(Guppy)
          totals: lowest(Guppy, x) * highest(Guppy, plankton) + totalPlankton() / height + births(Guppy)
      - when: (id = 3 or id != 4) and (x <= y or x >= 2 * y)
        chance: 0.002
        set: { totals: deaths(Guppy) + deaths(Guppy, fished) + eaten(Guppy, Pike) }
        become: Pike
      - { chance: 0.001, die: fished }
  Pike: { population: 2, eats: [Guppy], speed: 2, hunt: random(), lifeSpan: normal(150, 30), variables: { totals: 0 } }
schedule:
  - { every: 50, set: { pace: 1.5 + sin(tick) / 3 }, stock: { Guppy: 5 } }
