#!/usr/bin/env bash
# One shard of `igrok learn selfplay` or `igrok match`, as a task of a Slurm job array that counts from 1.
#
#   sbatch --array=1-200 cluster/slurm.sh OUT ARGUMENTS...
#
# A task that is requeued, or submitted again with the same array, takes up its own part.
#SBATCH --cpus-per-task=1
#SBATCH --mem=256M
#SBATCH --requeue
set -euo pipefail
out=$1
shift
exec igrok "$@" --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_MAX" --out "$out.$SLURM_ARRAY_TASK_ID"
