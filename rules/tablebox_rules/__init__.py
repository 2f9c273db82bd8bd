"""The games, as pure functions on frozen values: no I/O, clock, threads or global randomness."""
