#!/bin/sh
# Usage: run.sh [-k TEXT]. Tests the built programs from outside, as their users meet them.
cd "$(dirname "$0")" || exit
exec ../../Scripts/python.sh -m unittest discover -v "$@"
