"""One game as values: its state, commands, policy, clocks and views. No I/O, and no clock of its own."""
