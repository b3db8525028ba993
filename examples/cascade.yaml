# Do sharks protect sardines, by eating the snappers that eat them?
scenario: reef
ticks: 4000
replicates: 12
vary:
  species.Shark.population: [0, 22, 44]
  resolver.catch: [0.2, 0.4, 0.6]
