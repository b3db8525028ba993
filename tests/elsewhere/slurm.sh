#!/usr/bin/env bash
# Runs examples/sweep.sbatch on a private one-node Slurm, on loopback, and compares with a local sweep.
# Needs root, and Debian's slurm-wlm and munge.
set -euo pipefail
for program in munged slurmctld slurmd sbatch; do
  command -v "$program" >/dev/null || { echo "$program is missing: apt-get install slurm-wlm munge" >&2; exit 1; }
done
project=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"
mkdir state spool

host=$(hostname -s)
export SLURM_CONF=$work/slurm.conf PHISH=$project/dist/cli/phish.js
cat >slurm.conf <<CONF
ClusterName=phish
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$work/munge.socket
SlurmUser=root
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
NodeName=$host NodeAddr=127.0.0.1 CPUs=$(nproc)
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
(umask 077 && head -c 128 /dev/urandom >munge.key)
munged -F --force --key-file=munge.key --socket="$work/munge.socket" --pid-file=munge.pid --seed-file=munge.seed 2>munge.log &
sleep 1
slurmctld -D >slurmctld.log 2>&1 &
slurmd -D >slurmd.log 2>&1 &
timeout 60 bash -c 'until sinfo -h -o %t 2>/dev/null | grep -qx idle; do sleep 1; done' || { tail ./*.log; exit 1; }

ranges='vary: {species.Shark.speed: {from: 0.5, to: 4, scale: log}, species.Shark.population: {from: 1, to: 9}}'
plan() { printf 'scenario: classic\nticks: 100\nburnIn: 20\nreplicates: 3\n%s\n' "$2" >"$1.yaml"; }
plan grid 'vary: {resolver: [strongest, lottery, mob]}'
for method in latin morris sobol; do plan "$method" "design: {method: $method, samples: 8}"$'\n'"$ranges"; done
plan table 'design: {table: points.csv}'
printf '"";"species.Shark.speed"\n"1";0,5\n"2";2\n' >points.csv

for design in grid latin morris sobol table; do
  timeout 300 sbatch --wait --array=1-4 "$project/examples/sweep.sbatch" "$design.yaml" "$design/shards" --every 50
  "$PHISH" merge "$design"/shards/* --out "$design/cluster" >/dev/null
  "$PHISH" sweep "$design.yaml" --out "$design/local" --every 50 >/dev/null
  for table in "$design"/local/*.csv; do cmp "$table" "$design/cluster/${table##*/}"; done
done
echo "$(sbatch --version): the merged tables of every design equal the local ones."
