#!/usr/bin/env bash
# Shares `igrok learn selfplay` or `igrok match` among hosts with GNU parallel, and joins the parts.
#
#   cluster/parallel.sh HOSTS SHARDS OUT ARGUMENTS...
#   cluster/parallel.sh :,node1,node2 48 chess.data learn selfplay chess --games 300000 --nodes 1500
#
# HOSTS is parallel's --sshlogin list, in which `:` is this machine. Each host needs igrok on its PATH, and any
# model or openings file at the same place under the same folder. The parts are kept as OUT.1, OUT.2 and so
# on: run it again with as many shards to finish a run that was stopped, or to add games.
set -euo pipefail
hosts=$1 shards=$2 out=$3
shift 3

if [[ -s $out && ! -e $out.1 ]]; then
    echo "$out exists, and was not joined from parts here; give another name" >&2
    exit 1
fi
parts=()
for part in $(seq "$shards"); do
    parts+=("$out.$part")
    touch "$out.$part"
done

# A part goes out with its job and comes back with it, so whichever host gets it next takes it up from there.
seq "$shards" | parallel --sshlogin "$hosts" --workdir . --transferfile "$out.{}" --return "$out.{}" --quote \
    igrok "$@" --shard "{}/$shards" --out "$out.{}" >&2

# On the joined file igrok plays nothing more, and reports the whole run.
cat "${parts[@]}" >"$out"
igrok "$@" --out "$out"
