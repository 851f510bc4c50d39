"""The command line: parse, call pbem, print. Heavy imports stay inside commands, so that --help is quick."""
