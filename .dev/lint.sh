# The checks of ./dev lint, and ./dev translate.

# Tells clang to use the standard library of the default GCC, and not that of an older one beside it.
library_of_gcc() {
    echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}

# translate FILE.ts... adds the strings of the code and the names of patterns and puzzles, and drops those that are gone.
translate() {
    local -r names=$root/build/pattern_names.cpp
    mkdir -p "$root/build"
    sed -En 's/^[0-9]+\t([^\t]+).*/QT_TRANSLATE_NOOP("PatternNames", "\1");/p' "$root/resources/patterns.tsv" >"$names"
    sed -En 's/^[a-z][^\t]*\t([^\t]+).*/QT_TRANSLATE_NOOP("PuzzleNames", "\1");/p' "$root/resources/puzzles.tsv" >>"$names"
    local file
    for file; do
        local -a only=()
        [[ $file != *_en.ts ]] || only=(-pluralonly)
        /usr/lib/qt6/bin/lupdate -silent -no-obsolete -locations none -I "$root" "$root"/{app,core,ui} "$names" \
            "${only[@]}" -ts "$file"
    done
}

check_translations() {
    local -r copies=$root/build-lint/translations
    mkdir -p "$copies"
    cp "$root"/translations/*.ts "$copies"
    translate "$copies"/*.ts
    if grep -B2 'type="unfinished"' "$copies"/*.ts; then
        echo "These strings are untranslated. Run ./dev translate, and fill them in with Qt Linguist." >&2
        return 1
    fi
}

# Includes run one way between any two folders. A folder and those inside it may use each other.
check_includes() {
    local edges
    edges=$(git grep --untracked -oE '^#include "[a-z_/]+/' -- 'app/*' 'core/*' 'ui/*' |
        sed -E 's|/[^/]*:#include "|/ |' | sort -u |
        awk '{ n = split($1, from, "/"); m = split($2, to, "/"); path = ""
               for (i = 1; i < n && i < m && from[i] == to[i]; i++) path = path from[i] "/"
               if (i < n && i < m) print path from[i], path to[i] }')
    # The first three pairs put core below ui, ui below the programs, and those below the tests.
    if ! tsort <<<"ui core app ui tests app $edges" >/dev/null; then
        echo "These folders include each other in a circle." >&2
        return 1
    fi
}

# The player of the web page. A Node.js that is not Debian's must be told where Debian's modules are.
check_scripts() {
    NODE_PATH=/usr/share/nodejs eslint --format unix resources/page
    tsc --project resources/page/jsconfig.json
}

# lint [FILE...]
lint() {
    cd "$root"
    local -a files=("$@")
    (($#)) || mapfile -t files < <(git ls-files --cached --others --exclude-standard '*.cpp' '*.h')
    clang-format-22 --dry-run --Werror "${files[@]}"
    check_includes
    check_scripts
    check_translations
    build lint autogen
    printf '%s\n' "${files[@]}" | sed -n '/\.cpp$/p' |
        xargs -r -n 1 -P "$cores" clang-tidy-22 -p build-lint --quiet --extra-arg=-fno-caret-diagnostics \
            "--extra-arg=$(library_of_gcc)"
}
