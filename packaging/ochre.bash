# shellcheck shell=bash
# Completion for bash. It reads the program's own help, so it knows every command and option.
_ochre() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command=() help one
    for one in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $one == -* ]] && break
        command+=("$one")
    done
    help=$("$1" "${command[@]}" --help 2>/dev/null)

    local choices
    if [[ $before == --preset ]]; then
        choices="low high"
    elif [[ $before == --season ]]; then
        choices="spring summer autumn winter"
    elif [[ $before == --leader ]]; then
        choices="wise idle"
    elif [[ $before == --scene ]]; then
        choices=$("$1" shot --list 2>/dev/null)
    elif [[ $word == -* ]]; then
        choices=$(grep -oE '^ +(-h, *)?--[a-z-]+' <<<"$help" | grep -oE -- '--[a-z-]+')
    elif [[ $before != -* ]]; then
        choices=$(sed -n '/^Subcommands:/I,/^$/s/^  \([a-z]\+\) .*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _ochre ochre
