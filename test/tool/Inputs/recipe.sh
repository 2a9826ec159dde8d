#!/bin/sh
# recipe.sh PAGE HEADING: runs the first shell block under the heading that starts so.
# shellcheck disable=SC2016 # The backquotes are Markdown.
script=$(sed -n "/^### $2/,/^\`\`\`\$/p" "$1" | sed -n '/^```sh/,/^```$/{/^```/!p}')
[ -n "$script" ] || exit 99
exec sh -e -c "$script"
