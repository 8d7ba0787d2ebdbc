#!/usr/bin/env bash
# Run mypy on the plugin's source. mypy names a package after its folder, so it sees the checkout through a link.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
view=$(mktemp -d)
trap 'rm -r "$view"' EXIT
ln -s "$root" "$view/terrain_match"
cd "$view"
python -m mypy --config-file "$root/pyproject.toml" --cache-dir "$root/.mypy_cache" --package terrain_match "$@"
