from scatterkit.cli.main import run

run()
