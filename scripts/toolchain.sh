# shellcheck shell=bash
# Finds the build tools, or installs them from conda-forge into the user's cache. Sourced by the scripts.

tools=${XDG_CACHE_HOME:-~/.cache}/tickler

fail() {
  echo "tickler: $*" >&2
  exit 1
}

# from_conda_forge FOLDER PACKAGE
from_conda_forge() {
  local client
  client=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  echo "Installing $2 from conda-forge into $tools/$1" >&2
  "$client" create -qy -p "$tools/$1" --override-channels -c conda-forge "$2" >&2
}

# need PROGRAM PACKAGE: puts the program on the PATH.
need() {
  PATH="$PATH:$tools/$2/bin"
  command -v "$1" >/dev/null || from_conda_forge "$2" "$2" ||
    fail "$1 is missing. Install it: apt-get install $2 (macOS: brew install $2)"
}

# need_from_debian PROGRAM PACKAGE: for what conda-forge lacks.
need_from_debian() {
  local folder=$tools/debian-$2
  PATH="$PATH:/usr/sbin:$folder/bin"
  command -v "$1" >/dev/null || unpack_from_debian "$1" "$2" "$folder" ||
    fail "$1 is missing. Install it: apt-get install $2 (macOS: brew install ${2%-bin})"
}

# unpack_from_debian PROGRAM PACKAGE FOLDER: unpacks the package and the libraries that this machine lacks, and writes
# FOLDER/bin/PROGRAM to run the one with the others. It installs nothing, so it needs no root and starts no service.
unpack_from_debian() {
  local folder=$3 archive program libraries
  local apt=(apt-get -qq -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/cache" -o Debug::NoLocking=1
    -o "APT::Sandbox::User=$(id -un)")
  echo "Unpacking $2 from the system's packages into $folder" >&2
  mkdir -p "$folder"/{bin,lists/partial,cache/archives/partial} && "${apt[@]}" update &&
    "${apt[@]}" install --download-only --reinstall --no-install-recommends "$2" || return
  for archive in "$folder"/cache/archives/*.deb; do
    dpkg-deb --extract "$archive" "$folder/root" || return
  done
  rm -rf "$folder"/{lists,cache}
  program=$(PATH=$folder/root/usr/bin:$folder/root/usr/sbin command -v "$1") || return
  libraries=$(printf '%s:' "$folder"/root/{,usr/}lib/*-linux-gnu*)
  printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "${libraries%:}" "$program" >"$folder/bin/$1"
  chmod +x "$folder/bin/$1"
}

# Reads the release file, since asking each java for its version would slow every command.
pick_jdk() {
  local home
  for home in "${JAVA_HOME:-}" "$(readlink -f "$(command -v "$1")" 2>/dev/null | sed "s|/bin/$1\$||")" \
    /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home \
    ~/.sdkman/candidates/java/* "$tools/openjdk/lib/jvm"; do
    if [[ -x $home/bin/$1 ]] && grep -Eqs '^JAVA_VERSION="(2[1-9]|[3-9][0-9])' "$home/release"; then
      export JAVA_HOME=$home
      return
    fi
  done
  return 1
}

# need_jdk PROGRAM: sets JAVA_HOME to one that has the program, `javac` to build or `java` to run.
need_jdk() {
  pick_jdk "$1" || { from_conda_forge openjdk 'openjdk>=21' && pick_jdk javac; } ||
    fail "no JDK 21 or later was found. Install one: apt-get install openjdk-21-jdk (macOS: brew install openjdk)"
  # Without these, newer JDKs warn at every start about what Maven, SQLite's driver and ElasticMQ do inside.
  java_flags=(--enable-native-access=ALL-UNNAMED)
  grep -Eq '^JAVA_VERSION="2[12]' "$JAVA_HOME/release" || java_flags+=(--sun-misc-unsafe-memory-access=allow)
}

# The console's tests drive Chromium, which conda-forge does not have.
need_browser() {
  command -v chromedriver >/dev/null && return
  if [[ $EUID == 0 ]] && command -v apt-get >/dev/null; then
    echo "Installing Chromium and its driver with apt-get" >&2
    apt-get update -qq >&2 &&
      DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends chromium chromium-driver >&2 && return
  fi
  fail "chromedriver is missing. Install it: apt-get install chromium chromium-driver (macOS: brew install --cask google-chrome chromedriver)"
}

maven() {
  need mvn maven
  MAVEN_OPTS="${MAVEN_OPTS:-} ${java_flags[*]}" mvn --batch-mode --no-transfer-progress "$@"
}

# build ROOT MODULE: builds a module's program if the source is newer.
build() {
  local root=$1 module=$2
  local jar=$root/$module/target/tickler-$module.jar
  need_jdk javac
  if [[ ! -f $jar || -n $(find "$root"/pom.xml "$root"/{,core/}*/pom.xml "$root"/{,core/}*/src/main -newer "$jar" -print -quit) ]]; then
    echo "Building Tickler. The first time takes a minute or two." >&2
    # The JVM ignores a class archive of older jars, and does not replace it.
    rm -f "$root"/*/target/*.jsa
    (cd "$root" && maven --quiet package -DskipTests --projects "$module" --also-make) >&2
  fi
}

# default_flag PATTERN FLAG: adds a JVM option, unless the user's own options match the pattern.
default_flag() {
  [[ "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" =~ $1 ]] || java_flags+=("$2")
}

# run_tickler CLI_JAR WORKER_JAR STARTER_JAR ARGUMENTS
run_tickler() {
  local cli=$1 worker=$2 starter=$3
  shift 3
  if [[ ${1:-} =~ ^(worker|starter|up|simulator)$ ]]; then
    default_flag 'OnOutOfMemoryError' -XX:+ExitOnOutOfMemoryError
  else
    # A short command ends before the optimising compiler has paid for itself.
    default_flag 'Tiered' -XX:TieredStopAtLevel=1
  fi
  # The worker and the starter are applications of their own. The command line tool only prints their help.
  if [[ $* == worker ]]; then
    run_jar "$worker"
  elif [[ $* =~ ^starter(\ --port[=\ ]([0-9]+))?$ ]]; then
    TICKLER_PORT=${BASH_REMATCH[2]:-${TICKLER_PORT:-}} run_jar "$starter"
  fi
  # Loading classes is most of a client command's time, so the first after a build keeps them for the rest.
  if [[ ${1:-} =~ ^(status|renewals|reminders|replies|contracts|dead-letters|pause|resume|suppressions|audit|keys)$ && -w ${cli%/*} ]]; then
    default_flag 'Shared|Xshare' -XX:+AutoCreateSharedArchive
    default_flag 'Shared|Xshare' "-XX:SharedArchiveFile=${cli%.jar}.jsa"
    default_flag 'Xlog' -Xlog:disable
    default_flag 'Use[A-Za-z0-9]+GC' -XX:+UseSerialGC
  fi
  run_jar "$cli" "$@"
}

# run_jar JAR ARGUMENTS
run_jar() {
  local jar=$1 terminal=false
  shift
  [[ -t 0 && -t 1 ]] && terminal=true
  [[ -t 2 ]] && java_flags+=(-Dtickler.errorTerminal=true)
  exec "$JAVA_HOME/bin/java" "${java_flags[@]}" -Dtickler.terminal=$terminal -jar "$jar" "$@"
}
