"""`scatterkit get-models`: download the models, once."""

import click

from scatterkit.base.hub import MODELS
from scatterkit.base.problems import Findings, refusal
from scatterkit.cli.console import tell, tell_next


@click.command("get-models")
@click.argument("names", nargs=-1, type=click.Choice(list(MODELS)), metavar="[handwriting|fit]...")
def command(names: tuple[str, ...]) -> None:
    """Download the models that read photos and check fit.

    By default it gets all that the installed extras can use. Each is about 22 MB, and then works
    offline.

    \b
    Example:
      scatterkit get-models fit
    """
    wanted = [MODELS[name] for name in names] or [m for m in MODELS.values() if m.usable]
    if not wanted:
        fix = 'In the folder that you installed scatterkit from, run: pip install ".[scan,fit]"'
        raise refusal("The models", "No installed extra can use one.", fix)
    findings = Findings()
    for model in dict.fromkeys(wanted):
        with findings.gather():
            tell(f"The {model.name} model is in {model.download()}.")
    findings.stop_if_refused()
    tell_next("scatterkit scan and scatterkit score now use them, with no internet.")
