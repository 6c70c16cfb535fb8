#!/usr/bin/env bash
# Makes the manual's animations and pictures, with the programs of the test build.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$PWD/build/test
made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT
export SDL_VIDEODRIVER=dummy

# gif NAME PIXEL_FORMAT SIZE FRAMES_A_SECOND [FILTER]: from raw frames on standard input. Flat colours need no dithering, which
# would double the size.
gif() {
    ffmpeg -v error -f rawvideo -pixel_format "$2" -video_size "$3" -framerate "$4" -i - \
        -vf "${5:+$5,}split[a][b];[a]palettegen=max_colors=64[p];[b][p]paletteuse=dither=none" -f gif - |
        gifsicle --optimize=3 --lossy=12 --loopcount=forever >"$made/$1.gif"
}

# clip NAME SCENE FROM TO MAP_ZOOM: some seconds of a gallery scene. At zoom 0 the map shows the whole world and stands
# still, which costs a GIF nothing.
clip() { "$build/bin/studio_film" 216 16.667 "${@:2}" | gif "$1" rgb24 576x216 16.667; }

"$build/bin/studio_film" 270 20 platform 1.9 4.9 1 cave 3.6 6.8 0 zones 1.1 3.3 0 split 0.7 3.9 0 |
    gif leash rgb24 720x270 20
clip slack slack 0.3 5 0
clip spring spring 0.5 3.5 0
clip look-ahead look-ahead 0.5 4 0
clip platform platform 1.9 4.9 1
clip groups groups 0.5 4 0
clip attractors attractors 0.5 3.5 0
clip rail rail 0.5 3.5 0
clip free free 0.2 3.7 0
clip rooms rooms 0.8 4.8 0
clip ladders ladders 4 8 0
clip cave cave 3.6 6.8 0
clip shake shake 0.5 3 0
clip pixel pixel 0.5 3 1
clip zones zones 1.1 4.3 0
clip blends zones 4.3 7.5 0
clip split split 0.7 3.9 0
(cd "$build/tests/tutorial/step5" && TUTORIAL_STEP=5 TUTORIAL_FILM=1 "$build/bin/tutorial_5") |
    gif tutorial rgba 640x360 20 scale=384:216:flags=neighbor

bytes=$(cat "$made"/*.gif | wc -c)
if ((bytes > 5200000)); then
    wc -c "$made"/*.gif >&2
    echo "the animations have $bytes bytes, and must stay within about 5 MB" >&2
    exit 1
fi
cp "$made"/*.gif docs/images
echo "wrote the animations, $bytes bytes in all"

"$build/bin/leash-studio" --frames 216 --screenshot docs/images/studio.png
