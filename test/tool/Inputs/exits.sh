#!/bin/sh
# exits.sh STATUS COMMAND...: fails unless the command exits with that status.
expected=$1
shift
"$@"
actual=$?
[ "$actual" = "$expected" ] && exit 0
echo "exit status $actual, expected $expected: $*" >&2
exit 1
