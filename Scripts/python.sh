#!/bin/sh
# Runs the system's Python, which is the one that sees the distribution's packages even when another comes first.
export PYTHONDONTWRITEBYTECODE=1
[ -x /usr/bin/python3 ] && exec /usr/bin/python3 "$@"
exec python3 "$@"
