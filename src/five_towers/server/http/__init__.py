"""What every route and socket shares: who is calling, limits, errors, languages and pages."""
