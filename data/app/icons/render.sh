#!/bin/sh
# SPDX-License-Identifier: LGPL-2.1-or-later
# Renders the bitmaps beside this script; run it after changing an icon. They spare the app the
# loading of an SVG renderer at launch, which would be a fifth of its memory.

set -eu
cd "$(dirname "$0")"
mkdir -p 16x16 48x48

# A black picture is a symbolic PNG that is all in the foreground colour.
for icon in parlor-*-symbolic.svg; do
  rsvg-convert --width 16 --output "16x16/${icon%.svg}.symbolic.png" "$icon"
done
rsvg-convert --width 48 --output 48x48/org.parlor.Parlor.png org.parlor.Parlor.svg
