# Does every species of the reef last 10,000 ticks, whatever the seed?
scenario: reef
ticks: 10000
replicates: 100
seed: 2027
