"""`kvartal edition`."""

import typer

from kvartal.cli import edition_balance, edition_files, edition_print

app = typer.Typer(help="Make, check, balance and print editions.")
app.command("import")(edition_files.import_)
app.command()(edition_files.check)
app.command()(edition_files.export)
app.command()(edition_balance.report)
app.command()(edition_balance.tune)
app.command("print")(edition_print.print_)
