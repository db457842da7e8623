"""The catalogue: it turns codes and facts into whole sentences, at the edge of the program.

Nothing below the API and the command line imports it, so no sentence is ever stored.
"""
