# shellcheck shell=bash
# Set-up shared by ./play and ./check. Source it with $root set to the checkout.
# All that it prints goes to standard error, which leaves standard output to the game.
: "${root:?}"

# Lets checkouts in different folders share one compiler cache.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1

# The lines of packages.txt under the named sections.
packages_in() {
    awk -v wanted=" $* " '
        /^\[/ { on = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
        on && NF && !/^#/' "$root/tools/packages.txt"
}

# Reads lines of alternatives, and prints those of which none is installed. A line that leads
# with a versioned name is not met by its plain fallback while apt offers something earlier.
missing_packages() {
    local installed line choice
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
    while read -r line; do
        choice=$line
        if [[ $line == *'|'* ]] && ! grep -qxF "${line%%|*}" <<<"$installed"; then
            choice=$(first_offered "$line")
        fi
        grep -qxF "${choice%%|*}" <<<"$installed" || echo "$line"
    done
}

# The first of "a|b|c" that apt can install, or else the last.
first_offered() {
    local name
    for name in ${1//|/ }; do
        if [[ $(LC_ALL=C apt-cache policy "$name" 2>/dev/null) =~ Candidate:\ [0-9] ]]; then
            break
        fi
    done
    echo "$name"
}

# Installs what is missing from the named sections.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. Ochre needs your system's equivalents of these packages:"
        packages_in "$@" | sed 's/.*|//' | xargs | fold -s -w 96 | sed 's/^/  /'
        return
    fi
    local missing line names=() as_root=()
    mapfile -t missing < <(packages_in "$@" | missing_packages)
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run:"
            echo "  apt-get install ${missing[*]##*|}"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Missing packages: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || echo "apt-get update failed; trying the old lists."
    for line in "${missing[@]}"; do
        names+=("$(first_offered "$line")")
    done
    echo "Installing: ${names[*]}"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${names[@]}"
} >&2

# build FOLDER TARGET [CMAKE_OPTION...] builds a target in build/FOLDER. The folder's name, up to
# any "-", is that of its preset.
build() {
    local log
    log=$(cmake -S "$root" -B "$root/build/$1" --preset "${1%%-*}" "${@:3}" 2>&1) || {
        echo "$log"
        return 1
    }
    cmake --build "$root/build/$1" --parallel "$(nproc)" --target "$2"
} >&2

# The newest clang++ that is installed.
newest_clang() {
    local name
    for name in clang++-22 clang++-21 clang++-19 clang++; do
        command -v "$name" && return
    done
    echo "There is no clang++." >&2
    return 1
}
