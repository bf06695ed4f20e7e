# What the scripts share. Source it; it keeps to bash 3.2, which is what macOS has.
# shellcheck shell=bash

set -eo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
module=benchmarks # whose jar build_jar makes and run_java runs
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$(basename -- "$0"): $*"
  exit 1
}

# Probes

has_command() { command -v "$1" >/dev/null 2>&1; }

is_linux() { [[ $OSTYPE == linux* ]]; }

is_mac() { [[ $OSTYPE == darwin* ]]; }

has_display() { ! is_linux || [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; }

has_library() { [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) == *"$1"* ]]; }

# Looks for a file that matches a pattern, in the places where drivers, layers and fonts are installed.
has_data() {
  local folder
  for folder in /usr/share /usr/local/share /etc /opt/homebrew/share "${HOME:-}/.local/share" "${VULKAN_SDK:-}/share"; do
    if compgen -G "$folder/$1" >/dev/null; then
      return 0
    fi
  done
  return 1
}

has_vulkan_driver() { [[ -n ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] || has_data 'vulkan/icd.d/*.json'; }

has_font() { has_data "fonts/$1" || has_data "fonts/*/$1" || has_data "fonts/*/*/$1"; }

# System packages

missing_packages=()
missing_names=

# need NAME DEBIAN_PACKAGE PROBE...: notes the package for install_missing unless the probe succeeds.
need() {
  local name=$1 package=$2
  shift 2
  if ! "$@"; then
    missing_packages+=("$package")
    missing_names+="${missing_names:+, }$name"
  fi
}

# On macOS the demos bring MoltenVK, and on Windows the graphics driver brings Vulkan.
need_vulkan_loader() { need 'the Vulkan loader' libvulkan1 has_library libvulkan.so.1; }

need_x11() { need 'Xlib' libx11-6 has_library libX11.so.6; }

is_debian_like() { has_command apt-get && [[ -e /etc/debian_version ]]; }

install_missing() {
  if [[ -z $missing_names ]]; then
    return
  fi
  say "Missing: $missing_names."
  if ! is_debian_like; then
    say "Install them with your package manager (Debian's names: ${missing_packages[*]}). Trying without."
    return
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  local by_hand="as root, run: apt-get update && apt-get install ${missing_packages[*]}"
  if ((EUID != 0)); then
    has_command sudo || fail "there is no sudo; $by_hand"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing with apt-get: ${missing_packages[*]}"
  # One broken repository fails the update, though the others may have all that is needed.
  "${apt[@]}" update >&2 || say 'apt-get update failed; trying with the package lists as they are.'
  "${apt[@]}" install -y --no-install-recommends "${missing_packages[@]}" >/dev/null ||
    fail "the installation failed; $by_hand"
}

# Building and running

require_maven() { has_command mvn || fail 'Maven (mvn) is not on the PATH'; }

# Folders count too, since deleting a file changes only its folder.
is_jar_current() {
  [[ -f $jar && -z $(find "$root"/{.mvn,pom.xml,*/pom.xml,*/src/main} -newer "$jar") ]]
}

build_jar() {
  local log
  jar=$root/$module/target/$module.jar
  if is_jar_current; then
    return
  fi
  require_maven
  say 'Building...'
  if ! log=$(cd "$root" && mvn -B -ntp package -DskipTests -pl "$module" -am 2>&1); then
    tail -n 50 <<<"$log" >&2
    fail 'the build failed'
  fi
}

# run_java [JVM_OPTION...] MAIN_CLASS [ARGUMENT...], in the caller's directory.
run_java() {
  has_command "$java" || fail "cannot find $java; Gesso needs JDK 17 or later"
  # Newer JDKs warn when JMH or JOML uses Unsafe, and JDK 17 does not know the option that allows it.
  exec "$java" --enable-native-access=ALL-UNNAMED \
    -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow -cp "$jar" "$@"
}
