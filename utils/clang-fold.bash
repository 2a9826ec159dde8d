# shellcheck shell=bash
# Bash completion for clang-fold. The flags and checks come from the tool itself.

_clang_fold() {
  local cur prev words cword split kept='' choices
  _init_completion -s || return
  # After "--" come the compiler's flags.
  if [[ " ${words[*]:0:cword} " == *" -- "* ]]; then
    _filedir
    return
  fi

  case $prev in
  --level) choices='bugs cleanup all generated' ;;
  --format) choices='text json sarif github gitlab html' ;;
  --format-style) choices='none file llvm google chromium mozilla webkit microsoft gnu' ;;
  --assume) choices='fast-math exact-libm named-constants assertions no-overflow non-negative one-build' ;;
  --checks | --explain) choices=$("$1" '--checks=*' --list-checks 2>/dev/null | cut -d' ' -f1) ;;
  --changed-since) choices="HEAD $(git for-each-ref --format='%(refname:short)' 2>/dev/null)" ;;
  -p | --project-root | --cache-dir)
    _filedir -d
    return
    ;;
  *)
    if [[ $split == true || $cur != -* ]]; then
      _filedir
      return
    fi
    choices=$("$1" --help | sed -nE 's/^ +(--?[a-z][a-z-]*=?).*/\1/p')
    ;;
  esac

  # In a list, complete the last item, after the sign that removes a check.
  if [[ $prev == --checks || $prev == --assume ]] && [[ $cur =~ ^(.*,)?-? ]]; then
    kept=${BASH_REMATCH[0]}
  fi
  mapfile -t COMPREPLY < <(compgen -P "$kept" -W "$choices" -- "${cur#"$kept"}")
  if [[ ${COMPREPLY[0]-} == *= ]]; then compopt -o nospace; fi
}

complete -F _clang_fold clang-fold
