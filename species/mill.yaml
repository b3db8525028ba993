name: Mill
description: The same fish swarm, wheel in a mill, or swim in parallel. Two sliders decide which.
subject: Behaviour
seed: 1
ticks: 3000

parameters:
  alignment:
    { value: 0.25, min: 0, max: 1, step: 0.05, description: How strongly a fish swims the way that the others do }
  agility: { value: 1.5, min: 0.5, max: 8, step: 0.5, description: The most degrees that it can turn in a tick }
  noise: { value: 3, min: 0, max: 60, step: 1, description: The most degrees that it turns by chance }

tank: { width: 1100, height: 700 }
resolver: ghost

species:
  Jack:
    population: 200
    color: "#cfeaf7"
    shape: narrow
    radius: 9
    speed: 2
    attentionSpan: 100
    start:
      x: normal(width / 2, 70)
      y: normal(height / 2, 70)
    sight: 140
    blindAngle: 90
    cohere: 0.01
    align: alignment
    separate: 0.3
    spacing: 20
    turnLimit: agility
    wobble: noise
    urge: # away from the glass, once within 180 of it
      x: (clamp(x, 180, width - 180) - x) / 100
      y: (clamp(y, 180, height - 180) - y) / 100

measures:
  polarisation: polarisation(Jack)
  rotation: >- # the school's angular momentum about its middle, as a share of the most that it could be
    abs(mean(Jack, (x - mean(Jack, x)) * cos(heading * pi / 180) + (y - mean(Jack, y)) * sin(heading * pi / 180)))
    / mean(Jack, sqrt((x - mean(Jack, x))^2 + (y - mean(Jack, y))^2))

notes: |
  No fish leads, and none is told to circle. Each swims towards those that it sees, and a little their way. But it turns slowly, so it overshoots, and the school winds itself into a **mill**.

  Two measures tell the shapes apart. **Polarisation** is 1 when all head the same way, and **rotation** is 1 when all circle the middle. In a swarm, both are near 0.

  ## Try

  1. Once the mill has formed, raise **agility** to 5. It unwinds, and the fish swim in parallel.
  2. Put agility back to 1.5. These are the settings that made the mill, and yet the school swims on: its shape depends on its past.
  3. Raise agility to 5 again, and set **alignment** to 0. Now it is a swarm.
  4. Put alignment back to 0.25, and raise **noise**. How much does it take to break up the school?

# yaml-language-server: $schema=./scenario.schema.json
