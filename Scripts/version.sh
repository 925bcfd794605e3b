#!/bin/sh
# Prints FB_VERSION.
exec sed -n 's/^#define FB_VERSION "\(.*\)"/\1/p' "$(dirname "$0")/../Engine/Include/flipbook/base.h"
