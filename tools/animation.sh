#!/usr/bin/env bash
# Makes the README's animation and the studio's picture, with the programs in a build folder.
set -euo pipefail
cd "$(dirname "$0")/.."
bin=${1:-build/release}/bin
gif=$(mktemp)
trap 'rm -f "$gif"' EXIT
mkdir -p docs/images

# Flat colours need no dithering, which would double the size.
"$bin/studio_film" |
    ffmpeg -v error -f rawvideo -pixel_format rgb24 -video_size 720x270 -framerate 25 -i - \
        -vf 'split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none' -f gif - |
    gifsicle --optimize=2 --lossy=6 --loopcount=forever >"$gif"
bytes=$(wc -c <"$gif")
if ((bytes >= 2000000)); then
    echo "the animation has $bytes bytes, and must stay under 2 MB" >&2
    exit 1
fi
cat "$gif" >docs/images/leash.gif
echo "wrote docs/images/leash.gif, $bytes bytes"

SDL_VIDEODRIVER=dummy "$bin/leash-studio" --frames 216 --screenshot docs/images/studio.png
