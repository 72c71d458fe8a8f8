"""`kvartal edition`."""

import typer

from kvartal.cli import edition_balance, edition_files, edition_import, edition_print, edition_saved

app = typer.Typer(help="Make, check, balance and print editions, and find those in the studio.")
app.command("import")(edition_import.import_)
app.command()(edition_files.check)
app.command()(edition_files.export)
app.command()(edition_files.scale)
app.command()(edition_balance.report)
app.command()(edition_balance.tune)
app.command("print")(edition_print.print_)
app.command()(edition_print.proofs)
app.command("list")(edition_saved.list_editions)
app.command()(edition_saved.link)
