# shellcheck shell=bash
# Completion for steading and steading-cli. It asks their --help, so it is never out of date.

_steading() {
    local program=$1 word=$2 previous=$3 subcommand=() help words=''
    [[ $program == *-cli ]] && ((COMP_CWORD > 1)) && subcommand=("${COMP_WORDS[1]}")
    help=$(LC_ALL=C "${program/#\~/$HOME}" "${subcommand[@]}" --help 2>/dev/null)

    # Bash splits --format=png at the sign.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == = ]]; then
        word=''
    fi

    if [[ $word == -* ]]; then
        words=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
        words=$(sed -nE '/^Subcommands/,/^$/s/^  ([a-z-]+) .*/\1/p' <<<"$help")
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$(sed -nE "s/^  (-., )?$previous=([a-z]+\|[a-z|]+) .*/\2/p" <<<"$help")
    fi
    # With nothing to offer, bash goes on to file names.
    mapfile -t COMPREPLY < <(compgen -W "${words//|/ }" -- "$word")
}

complete -o default -F _steading steading steading-cli
