#!/bin/sh
# Saves a tileset and its image in the current folder, for wood.tmj to use.
set -eu

strip=${COPPICE_URL:-http://127.0.0.1:8080}/v1/strip/seed=7/season=autumn/scale=2
curl -fsSO "$strip/oak.tsj"
curl -fsSO "$strip/$(jq -r .image oak.tsj)"
