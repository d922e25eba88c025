#!/usr/bin/env bash
# Loads fabric.net of the current folder into ibsim, on local sockets, and saves the output of the real tools.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
unset IBSIM_SERVER_NAME IBSIM_SERVER_PORT LD_PRELOAD
export IBSIM_SOCKNAME=discover$$ OSM_CACHE_DIR=$PWD OSM_TMP_DIR=$PWD

ibsim -s -n fabric.net </dev/null >ibsim.out 2>&1 &
simulator=$!
trap 'kill "$simulator"' EXIT
until grep -qF "@$IBSIM_SOCKNAME:out9" /proc/net/unix; do
    kill -0 "$simulator"
    sleep 0.05
done
first=$(sed -n '1s/.*=//p' fabric.net)
timeout -k 1 120 ibsim-run opensm -F /dev/null -g "$first" -o -f "$PWD/osm.log" --dump_files_dir "$PWD" </dev/null >opensm.out 2>&1
ibsim-run ibnetdiscover >plain.txt
ibsim-run ibnetdiscover -g >grouped.txt
ibsim-run ibnetdiscover -p >ports.txt
ibsim-run iblinkinfo >linkinfo.txt
ibsim-run iblinkinfo -l >linkinfo-lines.txt
