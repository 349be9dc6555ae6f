#!/bin/sh
# Draws the gallery of docs/reference/boards.md.
set -eu
cd "$(dirname "$0")"
draw() { cargo run --quiet -- render "$2" -o "$1.svg"; }
draw klein klein:7
draw round round:4x12
draw layers 3x3x2x2
draw ball ball:3
draw goldberg goldberg:2
draw snub snub:6
