from tablebox.cli import main

main(prog_name="tablebox")
