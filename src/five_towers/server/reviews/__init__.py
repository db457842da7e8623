"""The CPU's advice: hints, reviews, tries at a mistake, and the analysis board."""
