#!/usr/bin/env bash
# Usage: scripts/with-qgis.sh LIST COMMAND...
#
# Runs a command where `python` has QGIS and the packages of requirements/LIST.txt. What is missing is installed
# first, into the user's cache folder or from Debian's packages. docs/install.md describes the settings
# QGIS_FROM, QGIS_PYTHON and QGIS_VERSION.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
cache=${XDG_CACHE_HOME:-$(echo ~)/.cache}/terrain-match
list=${1:?usage: with-qgis.sh run|test|lint COMMAND...}
shift

say() { echo "Terrain Match: $*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }
imports() { "$1" -c "import $2" >/dev/null 2>&1; }
forget_other_qgis() { unset PYTHONPATH QGIS_PREFIX_PATH QT_PLUGIN_PATH GDAL_DATA GDAL_DRIVER_PATH PROJ_DATA PROJ_LIB; }
is_debian() { have apt-get && [ "$("$python" -c 'import sys; print(sys.base_prefix)')" = /usr ]; }

debian_packages() {
    local missing=() package sudo=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing Debian's packages ${missing[*]}"
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2 || true # one broken source need not stop the install
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Each use_ function sets $python, or fails if its way is not open on this machine.
use_installed() {
    for python in "${QGIS_PYTHON:-}" python3 /usr/bin/python3; do
        imports "$python" qgis.core && return
        [ -z "${QGIS_PYTHON:-}" ] || fail "QGIS_PYTHON is $QGIS_PYTHON, which cannot import qgis.core."
    done
    return 1
}

use_conda() {
    local version=${QGIS_VERSION:-3.44} tool script
    local prefix=$cache/qgis-$version
    if [ ! -e "$prefix/complete" ]; then
        tool=$(type -P micromamba || type -P mamba || type -P conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}")
        [ -n "$tool" ] || return 1
        say "installing QGIS $version from conda-forge into $prefix (about 3 GB)"
        rm -rf "$prefix"
        "$tool" create -y -q -p "$prefix" --override-channels -c conda-forge \
            "qgis=$version" scipy matplotlib-base pip >&2 || fail "QGIS $version could not be installed."
        touch "$prefix/complete"
    fi
    forget_other_qgis
    export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
    local network=${PROJ_NETWORK:-}
    set +eu # conda's scripts are not written for these
    for script in "$prefix"/etc/conda/activate.d/*.sh; do . "$script"; done
    set -eu
    [ -z "$network" ] || export PROJ_NETWORK=$network # they turn it on
    python=$prefix/bin/python
}

use_debian() {
    have apt-get || return 1
    debian_packages qgis python3-qgis qgis-providers python3-scipy || fail "QGIS could not be installed."
    forget_other_qgis
    export PATH=/usr/bin:$PATH
    python=/usr/bin/python3
}

# QGIS's own packages stay as they are: GDAL is compiled against that NumPy.
constraints() {
    [ "$list" = lint ] || "$python" - <<'PYTHON'
from importlib.util import find_spec
from qgis.core import Qgis

for name in filter(find_spec, ["numpy", "scipy"]):
    print(f"{name}=={__import__(name).__version__}")
if Qgis.QGIS_VERSION_INT < 33400:
    print("pytest-qgis<=2.1.0\npytest<9")
PYTHON
}

# A virtual environment on top of QGIS's Python, made again whenever that or the lists change.
add_requirements() {
    local pins wanted venv
    pins=$(constraints)
    wanted=$("$python" -VV; echo "$pins"; cat "$root"/requirements/*.txt)
    venv=$cache/$list-$("$python" -c 'import sys; print(sys.prefix)' | cksum | cut -d ' ' -f 1)
    if [ "$(cat "$venv/complete" 2>/dev/null)" != "$wanted" ]; then
        if [ "$list" = run ] && imports "$python" scipy; then
            "$python" -m venv --clear --system-site-packages --without-pip "$venv"
        else
            ! is_debian || debian_packages python3-venv
            say "installing the packages of requirements/$list.txt into $venv"
            "$python" -m venv --clear --system-site-packages "$venv"
            echo "$pins" >"$venv/constraints.txt"
            "$venv/bin/python" -m pip install -qq -r "$root/requirements/$list.txt" -c "$venv/constraints.txt" >&2
        fi
        echo "$wanted" >"$venv/complete"
    fi
    export PATH=$venv/bin:$PATH
}

case ${QGIS_FROM:-any} in
any) use_installed || use_conda || use_debian || fail "found no QGIS, conda or apt-get. Install QGIS, or set QGIS_PYTHON." ;;
installed | conda | debian) "use_$QGIS_FROM" || fail "this machine cannot provide QGIS_FROM=$QGIS_FROM." ;;
*) fail "QGIS_FROM must be installed, conda or debian." ;;
esac

found=$("$python" -c 'from qgis.core import Qgis; print(Qgis.QGIS_VERSION)')
[[ -z ${QGIS_VERSION:-} || $found == "$QGIS_VERSION"[.-]* ]] || fail "QGIS $QGIS_VERSION is wanted, but this is $found."
say "using QGIS $found"
if [ "$list" = test ] && is_debian; then
    have qgis_process || debian_packages qgis
    lrelease -version >/dev/null 2>&1 || debian_packages qttools5-dev-tools
fi
add_requirements
exec "$@"
