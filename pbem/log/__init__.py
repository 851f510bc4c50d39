"""The event log: its format, its replay and its audit. No I/O."""
