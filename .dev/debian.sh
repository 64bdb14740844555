# The Debian packages that Cubewright needs, and how to get them.

readonly -a build_packages=(
    ninja-build pkg-config
    qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins qt6-translations-l10n libgl1-mesa-dri fonts-dejavu-core
    libassimp-dev libhwy-dev libopencv-imgproc-dev libzip-dev zlib1g-dev
    qt6-multimedia-dev ffmpeg
    libexif-dev libheif-dev libjpeg-dev liblcms2-dev libpng-dev librsvg2-dev libtiff-dev libwebp-dev
)
readonly -a test_packages=(xvfb xauth poppler-utils chromium)
readonly -a lint_packages=(clang-format-22 clang-tidy-22 git eslint node-typescript)

# install PACKAGE... beyond those that any build needs
install() {
    command -v apt-get >/dev/null || return 0
    local -a missing=() sudo=()
    local package
    for package in "${build_packages[@]}" "$@"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}
