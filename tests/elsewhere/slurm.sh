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

printf 'scenario: classic\nreplicates: 10\nvary:\n  resolver: [strongest, lottery, mob]\n' >plan.yaml
timeout 300 sbatch --wait --array=1-4 "$project/examples/sweep.sbatch" plan.yaml shards --every 50
"$PHISH" merge shards/* --out cluster
"$PHISH" sweep plan.yaml --out local --every 50 >/dev/null
for table in runs.csv summary.csv series.csv; do cmp "cluster/$table" "local/$table"; done
echo "$(sbatch --version): the merged tables equal the local ones."
