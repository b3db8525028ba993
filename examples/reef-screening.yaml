# Which of ten values matter to the reef?
scenario: reef
ticks: 2000 # one year
burnIn: 500
replicates: 2
design: { method: morris, samples: 10 }
vary:
  parameters.sunlight: { from: 0.5, to: 2, scale: log }
  parameters.seasons: { from: 0, to: 1 }
  parameters.fishing: { from: 0, to: 1 }
  resolver.catch: { from: 0.2, to: 0.8, scale: log }
  species.Sardine.population: { from: 600, to: 1000 }
  species.Sardine.metabolism: { from: 0.02, to: 0.08, scale: log }
  species.Sardine.align: { from: 0.3, to: 0.5 }
  species.Snapper.handlingTime: { from: 15, to: 60 }
  species.Shark.speed: { from: 1.2, to: 2.4 }
  species.Shark.wobble: { from: 0.5, to: 2 }
