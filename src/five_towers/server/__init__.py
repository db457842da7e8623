"""The web server: api/ (routes) calls play/ (games in progress), which calls store/ (the database)."""
