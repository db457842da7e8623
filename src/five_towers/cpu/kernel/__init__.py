"""The rules again, compiled for search. `rules/` is the referee, and lockstep tests hold the two equal.

Importing any module here but `cache` loads Numba. Nothing here is public.
"""
