"""A problem's remedy as a button."""

from scatterkit.base.remedies import Action, Remedy

LABELS = {
    Action.FORCE: "Go ahead",
    Action.ADD: "Seat {name}",
    Action.DROP: "Take {name} out from round {round}",
    Action.RENAME: "{name} is {new}",
    Action.SEAT: "Seat round {round}",
    Action.FINAL: "Seat a final of {top} afresh",
    Action.DROP_ROUND: "Drop round {round}",
    Action.OPEN: "Open round {round} again",
}


def button_for(remedy: Remedy) -> dict[str, object]:
    """With no `post`, the button sends the refused request again, with these fields added."""
    values = remedy._asdict()
    fields = {name: values[name] for name in ("name", "new", "round", "top") if values[name]}
    forcing = remedy.action == Action.FORCE
    return {
        "when": f"{remedy.when}:",
        "label": LABELS[remedy.action].format_map(values),
        "post": "" if forcing else f"change/{remedy.action}",
        "fields": {"force": "yes"} if forcing else fields,
    }
